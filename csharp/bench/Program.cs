// A frame's loop in C#, against the same in frames.c on the same save.
using System;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using Denizen;

const int Frames = 120, Playings = 200, Rounds = 3;

Console.WriteLine("hunters  C (us)  C# (us)  C# / C  bytes allocated");
foreach (int hunters in new[] { 10, 100, 1000 })
{
    using var dungeon = Dungeon.Generate(new GenerateOptions { Seed = 1, Floors = 1, Size = new Size(160, 120) });
    using var start = Hunt(dungeon, hunters);
    dungeon.Write("bench.json");
    start.WriteSave("bench.save");
    double inC = double.PositiveInfinity, here = double.PositiveInfinity;
    long allocated = 0;
    for (int round = 0; round < Rounds; ++round)
    {
        var (theirs, theirSum) = PlayInC(args[0]);
        var (ours, ourSum, bytes) = Play(start);
        if (ourSum != theirSum) throw new InvalidOperationException("The two played different games.");
        (inC, here, allocated) = (Math.Min(inC, theirs), Math.Min(here, ours), bytes);
    }
    Console.WriteLine($"{hunters,7} {inC,7:F2} {here,8:F2} {here / inC,7:F2} {allocated,16}");
}

static World Hunt(Dungeon dungeon, int hunters)
{
    var world = new World(dungeon, new WorldOptions { StepEvents = true });
    foreach (Body body in world.Bodies()) world.Remove(body.Id);
    Place entrance = dungeon.Entrance!.Value;
    world.SetParty(entrance);
    using var pathfinder = new Pathfinder(dungeon);
    Reachable[] places = pathfinder.Reachable(new Kind(), entrance, double.PositiveInfinity);
    string kind = dungeon.Kinds().First(each => each.Size == new Size(1, 1)).Id;
    for (int i = 1; i <= hunters; ++i)
        world.Alert(world.AddMonster(0, new MonsterDef { Kind = kind, At = places[i * (places.Length - 1) / hunters].At }));
    world.Advance(1);
    return world;
}

static (double Microseconds, double Sum) PlayInC(string program)
{
    using var process = Process.Start(new ProcessStartInfo(program, "bench.json bench.save") { RedirectStandardOutput = true })!;
    double[] numbers = process.StandardOutput.ReadToEnd().Split(' ').Select(word => double.Parse(word, CultureInfo.InvariantCulture)).ToArray();
    return (numbers[0], numbers[1]);
}

static (double Microseconds, double Sum, long Bytes) Play(World start)
{
    using World world = start.Clone();
    double least = double.PositiveInfinity, sum = 0;
    long bytes = 0;
    for (int playing = 0; playing < Playings; ++playing)
    {
        world.Restore(start);
        sum = 0;
        long before = GC.GetAllocatedBytesForCurrentThread(), began = Stopwatch.GetTimestamp();
        for (int i = 0; i < Frames; ++i) sum += Frame(world);
        least = Math.Min(least, Stopwatch.GetElapsedTime(began).TotalMicroseconds / Frames);
        bytes = GC.GetAllocatedBytesForCurrentThread() - before;
    }
    return (least, sum, bytes);
}

static double Frame(World world)
{
    double sum = 0;
    world.Advance(1.0 / 60);
    foreach (ref readonly WorldEvent happened in world.Events()) sum += happened.At.X;
    foreach (ref readonly Body body in world.BodiesOn(0)) sum += body.Position.X;
    return sum;
}
