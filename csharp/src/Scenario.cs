namespace Denizen
{
    /// <summary>A dungeon, a party and a script. It never changes, and any thread may play it.</summary>
    public sealed partial class Scenario
    {
        /// <summary>The lines of <c>denizen simulate --json</c>, each with its newline.</summary>
        public string SimulateJson() => Simulate();
    }
}
