using System;
using System.Collections.Generic;

namespace Denizen
{
    /// <summary>
    /// A dungeon that makes sense. It never changes, and any thread may read it. What is made from it
    /// keeps its own share, so it may be disposed of at any time.
    /// </summary>
    public sealed unsafe partial class Dungeon
    {
        /// <summary>Where the party comes in, if the dungeon says.</summary>
        public Place? Entrance
        {
            get
            {
                using var call = new Call(Handle);
                Place at;
                return Call.Found(Native.denizen_dungeon_entrance(call.Hold(Handle, "this"), &at)) ? at : (Place?)null;
            }
        }

        /// <summary>
        /// The points where packs come in, and the walk that all of them keep from the ways in.
        /// <paramref name="waysIn"/> adds to the floor's own ways and entrance.
        /// </summary>
        public (GridPoint[] Points, int MinWalk) FindSpawnPoints(int floor, ReadOnlySpan<GridPoint> waysIn = default)
        {
            using var call = new Call(Handle);
            GridPoint* first;
            nuint count;
            int minWalk;
            do
            {
                first = call.List<GridPoint>(false, out var capacity);
                Call.Check(Native.denizen_find_spawn_points(
                    call.Hold(Handle, "this"), floor, call.Copy(waysIn), (nuint)waysIn.Length, first, capacity, &count, &minWalk));
            }
            while (call.Outgrown<GridPoint>(count));
            return (new ReadOnlySpan<GridPoint>(first, (int)count).ToArray(), minWalk);
        }
    }

    /// <summary>What <see cref="Dungeon.Check"/> found.</summary>
    public sealed class CheckReport
    {
        internal CheckReport(Problem[] problems, ReachNote[] reach) => (Problems, Reach) = (problems, reach);

        /// <summary>Faults of design: the first 10,000.</summary>
        public IReadOnlyList<Problem> Problems { get; }

        /// <summary>What each kind cannot reach, which is often meant.</summary>
        public IReadOnlyList<ReachNote> Reach { get; }
    }
}
