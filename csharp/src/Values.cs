using System;
using System.Runtime.InteropServices;

namespace Denizen
{
    /// <summary>An id is never used twice in one game, and survives a save.</summary>
    public enum BodyId : uint
    {
        /// <summary>Nobody.</summary>
        None = 0,
    }

    /// <summary>An id is never used twice in one game, and survives a save.</summary>
    public enum PackId : uint
    {
        /// <summary>No pack.</summary>
        None = 0,
    }

    public readonly partial struct Area
    {
        /// <summary>One square.</summary>
        public static implicit operator Area(Place place) => new Area(place, new Size(1, 1));
    }

    public readonly partial struct Body
    {
        /// <summary>Its footprint.</summary>
        public Area Area => new Area(At, Size);
    }

    public readonly partial struct Goal
    {
        private const int Farthest = 16384;

        /// <summary>With its own place exactly there.</summary>
        public static Goal At(Place place) => new Goal(GoalType.At, place, 0);

        /// <summary>On any square of the target.</summary>
        public static Goal Cover(Area target) => new Goal(GoalType.Cover, target, 0);

        /// <summary>Touching the target, with no wall, closed door or bars between.</summary>
        public static Goal NextTo(Area target) => Within(target, 1);

        /// <summary>At most that many steps from the target.</summary>
        public static Goal Within(Area target, int distance) => new Goal(GoalType.Within, target, distance);

        /// <summary>Seeing the target from no farther than that.</summary>
        public static Goal InSight(Area target, int distance = Farthest) => new Goal(GoalType.InSight, target, distance);

        /// <summary>At least that far off, or else as far off as the range allows.</summary>
        public static Goal Away(Area target, int distance = Farthest) => new Goal(GoalType.Away, target, distance);

        /// <summary>With any of its squares where a layer is above 0. <c>FindLayer</c> gives the index.</summary>
        public static Goal On(int layer) => new Goal(GoalType.On, default(Place), layer);

        /// <summary>The same as <see cref="At"/>.</summary>
        public static implicit operator Goal(Place place) => At(place);
    }

    public sealed partial class Way
    {
        /// <summary>In place of a way's index: there was none, as with a spell.</summary>
        public const int None = -1;

        /// <summary>In place of a way's index: the nearest one between the two floors, if any.</summary>
        public const int Nearest = -2;
    }

    /// <summary>One Unicode code point, which names a terrain. A <c>char</c> converts to it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Glyph : IEquatable<Glyph>
    {
        /// <summary>For a code point that no <c>char</c> holds.</summary>
        public Glyph(int codePoint) => CodePoint = codePoint;

        /// <summary>Its number.</summary>
        public int CodePoint { get; }

        /// <summary>The glyph of a character.</summary>
        public static implicit operator Glyph(char character) => new Glyph(character);

        /// <summary>Whether they are the same code point.</summary>
        public static bool operator ==(Glyph a, Glyph b) => a.Equals(b);

        /// <summary>Whether they are different code points.</summary>
        public static bool operator !=(Glyph a, Glyph b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Glyph other) => CodePoint == other.CodePoint;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Glyph other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => CodePoint;

        /// <inheritdoc/>
        public override string ToString() => char.ConvertFromUtf32(CodePoint);
    }
}
