namespace Denizen
{
    /// <summary>
    /// Fit, paths, ranges, distance fields and sight, with no clock. Furniture blocks, and monsters do
    /// not. It keeps caches, so use one for each thread.
    /// </summary>
    public sealed partial class Pathfinder
    {
    }
}
