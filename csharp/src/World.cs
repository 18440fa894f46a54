using System;

namespace Denizen
{
    /// <summary>
    /// Bodies on game time: hunting, following between floors, wandering packs and saves. Use it from
    /// one thread at a time.
    /// </summary>
    public sealed unsafe partial class World
    {
        // Given out as Spans, since Debian's Mono cannot index a ReadOnlySpan from another compiler.
        private WorldEvent[] events = new WorldEvent[64];
        private Body[] bodies = new Body[64];

        /// <summary>
        /// All that happened up to the end of the last advance, in order. The span is good until the
        /// next call of this method, which uses the same memory again.
        /// </summary>
        public Span<WorldEvent> Events() => Fill(ref events, null);

        /// <summary>
        /// Those on a floor, by id. A climber is listed on the floor that it left. The span is good
        /// until the next call of this method, which uses the same memory again.
        /// </summary>
        public Span<Body> BodiesOn(int floor) => Fill(ref bodies, floor);

        /// <summary>Changes one rule from now on. A toggle is 0 or 1, and a choice is its index.</summary>
        public void SetRule(string name, double value) => SetRules(new[] { new RuleValue(name, value) });

        private nuint BodyCount
        {
            get
            {
                using var call = new Call(Handle);
                nuint count;
                Call.Check(Native.denizen_world_bodies(call.Hold(Handle, "this"), null, 0, &count));
                return count;
            }
        }

        /// <summary>With the bodies of a floor, or for no floor with the events.</summary>
        private Span<T> Fill<T>(ref T[] room, int? floor) where T : unmanaged
        {
            using var call = new Call(Handle);
            IntPtr world = call.Hold(Handle, "this");
            while (true)
            {
                nuint count, capacity = (nuint)room.Length;
                fixed (T* first = room)
                {
                    *(uint*)first = (uint)sizeof(T);
                    Call.Check(floor is int index
                        ? Native.denizen_world_bodies_on(world, index, (Body*)first, capacity, &count)
                        : Native.denizen_world_events(world, (WorldEvent*)first, capacity, &count));
                }
                if (count <= capacity) return new Span<T>(room, 0, (int)count);
                room = new T[2 * (int)count];
            }
        }
    }
}
