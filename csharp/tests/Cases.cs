using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Threading.Tasks;

namespace Denizen.Tests
{
    internal static class Cases
    {
        private const int Hall = 0, Cellar = 1;

        public static void AScenarioGivesTheLinesOfTheProgram()
        {
            var start = new ProcessStartInfo(Environment.GetEnvironmentVariable("DENIZEN")!, "simulate cellar.scenario.json --json")
            {
                RedirectStandardOutput = true,
                UseShellExecute = false,
            };
            using var program = Process.Start(start)!;
            using var scenario = Scenario.Read("cellar.scenario.json");
            Expect.Equal(program.StandardOutput.ReadToEnd(), scenario.SimulateJson());
            Expect.Says(scenario.Simulate(new SimulationOptions { Report = Report.Story }), "goblin");
        }

        public static void AMapComesFromTheFilesThatAreHandedOver()
        {
            const string keep = "{\"floors\": [{\"id\": \"a\", \"map\": \"../maps/é.txt\"}]}";
            var options = new ReadOptions { Files = { new NamedFile("maps/é.txt", new[] { (byte)'.', (byte)'#' }) } };
            using var dungeon = Dungeon.Parse(keep, "levels/keep.json", options);
            Expect.Equal(new Size(2, 1), dungeon.FloorSize(0));
            Expect.Refused(ErrorCode.IO, "cellar.json", () => Dungeon.Read("cellar.json", options));
            options.Files[0].Bytes = null!;
            Expect.Throws<ArgumentNullException>(() => Dungeon.Parse(keep, "levels/keep.json", options));
        }

        public static void MonstersAvoidLayersAndGoToThem()
        {
            using var dungeon = Dungeon.Parse("{\"kinds\": {\"orc\": {}}, \"floors\": [{\"id\": \"a\", \"rows\": [\".....\", \".....\"]}]}");
            using var world = new World(dungeon);
            world.SetLayer("fire", 0, new double[] { 0, 3, 1, 0, 0, 0, 0, 0, 0, 0 });
            world.PatchLayer("den", 0, new[] { new Patch { At = new GridPoint(4, 0) } });
            BodyId orc = world.AddMonster(0, new MonsterDef { Kind = "orc" });
            world.SetTraits(orc, new Traits { Avoids = new List<LayerWeight> { new LayerWeight("fire", null) } });
            Goal den = Goal.On(world.FindLayer("den"));
            Expect.True(world.Preview(orc, den).Cost > 4);
            world.SetGoal(orc, den);
            world.Advance(5);
            Expect.Equal(new Place(0, 4, 0), world.Body(orc).At);
            Expect.Refused(ErrorCode.NotFound, "fier", () => world.Layer("fier", 0));
        }

        public static void AHunterFollowsUpTheLadderAndTheSpiderSaysWhyNot()
        {
            using World world = Chase();
            BodyId goblin = world.FindBody("goblin");
            world.SetHandle(goblin, ulong.MaxValue);
            double passed = world.AdvanceUntil(60, stackalloc[] { WorldEventType.ClimbStart });
            WorldEvent climb = world.Events()[^1];
            Expect.Equal((goblin, ulong.MaxValue, world.FindWay("ladder")), (climb.Who, climb.Handle, climb.Way));
            Expect.True(passed < 60 && climb.Time == world.Now);
            world.Advance(1);
            Body body = world.Body(goblin);
            Expect.Equal((BodyState.Climbing, BodyPose.Ladder, new Place(Hall, 3, 4)), (body.State, body.Pose, body.ClimbTo));
            Expect.True(Math.Abs(body.ClimbProgress - 0.3) < 1e-6 && body.Provoked && !body.Held);
            Expect.Equal("goblin", world.NameOf(goblin));
            Expect.Equal(Refusal.TooLarge, world.Explain(world.FindBody("spider")).Refusal);
            Expect.Equal(new Place(Hall, 3, 4), world.Trail(world.Party()[0])[0].To);
        }

        public static void AFrameAllocatesNothing()
        {
            using World world = Crowd(300), start = world.Clone();
            long allocated = -1, seen = 0;
            for (int playing = 0; playing < 2; ++playing)
            {
                world.Restore(start);
                long before = GC.GetAllocatedBytesForCurrentThread();
                for (int frame = 0; frame < 120; ++frame)
                {
                    world.SetParty(new Place(0, 0, 0));
                    world.Advance(1.0 / 60);
                    seen += world.Events().Length;
                    foreach (ref readonly Body body in world.BodiesOn(0))
                        seen += world.Steering(body.Id).Goal.HasValue ? 1 : 0;
                }
                allocated = GC.GetAllocatedBytesForCurrentThread() - before;
            }
            Expect.Equal((0L, 301), (allocated, world.BodiesOn(0).Length));
            Expect.True(seen > 300);
        }

        public static void SolidBodiesAreMovedByArrays()
        {
            using World world = Crowd(2);
            BodyId[] rats = world.Bodies().Where(body => body.Role == Role.Monster).Select(body => body.Id).ToArray();
            foreach (BodyId rat in rats) world.SetDriver(rat, Driver.Host);
            Steerings steerings = world.Steerings(rats);
            Expect.Equal(world.Steering(rats[1]).Velocity, steerings.Velocity[1]);
            Expect.True(steerings.Velocity[1].Y < 0 && steerings.Passing.Count == 0);
            world.ReportPositions(rats, new[] { new Position(1, 16.5, 0), new Position(3, 16.5, 0) });
            Expect.Equal(16.5, world.Body(rats[1]).Position.Y);
            Expect.Refused(ErrorCode.Invalid, "positions has 0", () => world.ReportPositions(rats, System.Array.Empty<Position>()));
        }

        public static void ListsOfAnyLengthComeWhole()
        {
            using World world = Crowd(1500, alerted: false);
            Expect.Equal(1500, world.MakeNoise(new Place(0, 30, 30), 1000).Length);
            Expect.Equal(1501, world.Bodies().Select(body => body.Id).Distinct().Count());
            double[] costs = world.Field(new Kind(), new Place(0, 0, 0));
            Expect.Equal((64 * 64, 63.0), (costs.Length, costs[63]));
        }

        public static void TurnsAddUpAndMovesTakeOptions()
        {
            using var dungeon = Dungeon.Parse("{\"kinds\": {\"rat\": {}}, \"floors\": [{\"id\": \"a\", \"rows\": [\"..~.....\"]}]}");
            using var world = new World(dungeon, new WorldOptions { Driver = Driver.Turn });
            BodyId hero = world.AddPartyMember(new PartyMemberDef { At = new Place(0, 7, 0) });
            BodyId rat = world.AddMonster(0, new MonsterDef { Kind = "rat", At = new GridPoint(0, 0) });
            Expect.All(world.PreviewTurn(rat, 10).Costs, 0, 1, 3, 4, 5, 6, 7);
            Expect.Equal(10.0, world.TakeTurn(rat, 10, new TurnOptions { Steps = 0 }).TimeLeft);
            for (int turn = 0; turn < 9; ++turn)
            {
                world.Advance(0.6);
                world.TakeTurn(rat, 0.6);
            }
            Expect.Equal(1, Library.Distance(world.Body(rat).Area, world.Body(hero).Area));
            Route move = world.Move(hero, new Place(0, 5, 0), options: new MoveOptions { Ignore = { rat } });
            Expect.Equal((PathStatus.Partial, rat, 2), (move.Status, move.Blocker, move.Unwalked.Count));
            world.SetQuarry(rat, hero, tracks: true);
            Expect.All(world.Move(hero, Goal.Cover(world.Body(rat).Area), 1, new MoveOptions { PassAllies = true }).Swapped, rat);
        }

        public static void ADefinitionMeansWhatItsFileDoes()
        {
            var definition = new DungeonDef
            {
                Name = "洞窟",
                Seed = ulong.MaxValue,
                Entrance = new Place(0, 0, 0),
                Rules = { new RuleValue("give_up_s", 4) },
                Legend = { new TerrainDef { Glyph = new Glyph(0x1F30A), Name = "surf", Cost = 3, MaxWidthM = 1 } },
                Kinds = { new Kind { Id = "eel", ReachM = 1, Was = { "elver" }, Costs = { new TerrainCost("water", 1), new TerrainCost("*", null) } } },
                Floors =
                {
                    new FloorDef
                    {
                        Id = "a",
                        Rows = { "..~🌊" },
                        Pool = new List<string>(),
                        Rooms = { new Room { Id = "pièce", Size = new Size(2, 1) } },
                        Edges = { new Edge { Side = EdgeSide.East, Glyph = '+' } },
                        User = "{\"x\":1}",
                    },
                    new FloorDef { Id = "b", Rows = { ".." }, ElevationM = -9 },
                },
                Ways = { new Way { Id = "w", Kind = WayKind.Stair, Ends = { [1] = new Place(1, 1, 0) }, Monsters = false } },
            };
            using var made = new Dungeon(definition);
            using var read = Dungeon.Parse(@"{""name"": ""洞窟"", ""seed"": 18446744073709551615, ""entrance"": [""a"", 0, 0],
                ""rules"": {""give_up_s"": 4}, ""legend"": {""🌊"": {""name"": ""surf"", ""cost"": 3, ""max_width_m"": 1}},
                ""kinds"": {""eel"": {""reach_m"": 1, ""was"": [""elver""], ""costs"": {""water"": 1, ""*"": ""never""}}},
                ""floors"": [{""id"": ""a"", ""rows"": [""..~🌊""], ""pool"": [], ""user"": {""x"": 1},
                    ""rooms"": [{""id"": ""pièce"", ""rect"": [0, 0, 2, 1]}], ""edges"": [{""at"": [0, 0], ""side"": ""east"", ""glyph"": ""+""}]},
                  {""id"": ""b"", ""rows"": [""..""], ""elevation_m"": -9}],
                ""ways"": [{""id"": ""w"", ""kind"": ""stair"", ""ends"": [[""a"", 0, 0], [""b"", 1, 0]], ""monsters"": false}]}");
            Expect.Equal(read.Format(), made.Format());

            Kind eel = read.Kinds()[0];
            Expect.Equal((1.0, null, null), (eel.ReachM, eel.SightM, eel.Costs[1].Cost));
            Expect.Equal(false, read.Ways()[0].Monsters);
            Expect.Equal("🌊", read.Terrain(new Place(0, 3, 0)).Glyph.ToString());
            Expect.Equal("pièce", read.FindRooms(0)[0].Id);
            Expect.Equal('+', read.Edge(new Place(0, 0, 0), EdgeSide.East)!.Glyph);
            Expect.Equal(null, read.Edge(new Place(0, 0, 0), EdgeSide.South));
            using var pathfinder = new Pathfinder(read);
            Expect.Equal((false, true), (pathfinder.Fits(eel, new Place(0, 1, 0)), pathfinder.Fits(eel, new Place(0, 2, 0))));
        }

        public static void TraitsFactionsAndLightsGoInAndComeOut()
        {
            using var dungeon = new Dungeon(new DungeonDef
            {
                Kinds = { new Kind { Id = "guard", Traits = new Traits { DarkSightM = 0, KeepRange = new StepRange(2, 3) } } },
                Factions = { new Faction { Id = "hares", Hunts = new List<string>(), Flees = { "party" } } },
                Floors = { new FloorDef { Id = "a", Rows = { "........." }, Dark = true } },
            });
            using var world = new World(dungeon);
            Expect.Equal(new StepRange(2, 3), world.Kinds()[0].Traits!.KeepRange);
            Expect.Equal(0, world.Factions()[2].Hunts!.Count);
            BodyId guard = world.AddMonster(0, new MonsterDef { Kind = "guard", Traits = new Traits { Heel = 2 } });
            BodyId hero = world.AddPartyMember(new PartyMemberDef { At = new Place(0, 6, 0) });
            Expect.Equal((Unnoticed.Dark, 2, null), (world.Explain(guard).Unnoticed, world.Traits(guard).Heel, world.Traits(guard).FovDeg));
            world.SetLights(0, new[] { new LightDef { At = new GridPoint(6, 0), RadiusM = 1 } });
            world.SetLeader(guard, hero);
            Expect.Equal((true, hero, "party"), (world.Lit(new Place(0, 6, 0)), world.Body(guard).Leader, world.FactionOf(guard)));
        }

        public static void SavesClonesAndAdaptingLoadsGoOnAlike()
        {
            using World world = Chase(), twin = world.Clone(), loaded = Chase();
            const string name = "partie sauvée 🕷.save";
            File.WriteAllText(name, "old");
            world.WriteSave(name);
            Expect.True(world.Save().SequenceEqual(File.ReadAllBytes(name)));
            Expect.All(Library.InspectSave(world.Save()).Floors, "hall", "cellar");
            loaded.Advance(3);
            loaded.ReadSave(name, LoadMode.Exact);
            foreach (World each in new[] { world, twin, loaded }) each.Advance(20);
            Expect.All(new[] { twin.Hash(), loaded.Hash() }, world.Hash(), world.Hash());

            using var edition = Dungeon.Parse(File.ReadAllText("cellar.json").Replace("\"id\": \"stair\"", "\"id\": \"steps\", \"was\": [\"stair\"]"));
            using var updated = new World(edition);
            Change change = updated.LoadAdapting(world.Save()).Single();
            Expect.Equal((ChangeType.WayRenamed, "steps", "stair"), (change.Type, change.Name, change.Was));
        }

        public static void FloorsComeAndGo()
        {
            using var dungeon = Dungeon.Generate(new GenerateOptions { Seed = 3, Floors = 2 });
            using var world = new World(dungeon);
            Expect.Equal("floor_3", world.FloorId(world.AddFloorOf(dungeon)));
            world.RemoveWay(0);
            world.RemoveFloor(1);
            Expect.Equal((3, ""), (world.FloorCount, world.FloorId(1)));
            Expect.Refused(ErrorCode.NotFound, "floor_2", () => world.RemoveFloor(1));
        }

        public static void AuthoringPathsAndPicturesWork()
        {
            using var dungeon = Dungeon.Generate(new GenerateOptions { Seed = 3, Floors = 2 });
            Expect.Equal((2, 0), (dungeon.FloorCount, dungeon.Check().Problems.Count));
            using var world = new World(dungeon);
            var (points, minWalk) = dungeon.FindSpawnPoints(1);
            Expect.All(points, world.SpawnPoints(1));
            Expect.True(minWalk > 0);
            using var pathfinder = new Pathfinder(dungeon);
            Route route = pathfinder.Path(new Kind(), dungeon.Entrance!.Value, new Place(1, points[0].X, points[0].Y));
            Expect.Equal((PathStatus.Reached, 1), (route.Status, route.Places[^1].Floor));
            Expect.True(dungeon.RenderSvg(new PictureOptions { Paths = { route }, Kind = new Kind() }).Length > dungeon.RenderSvg().Length);
            Expect.All(Library.RuleTable().Single(rule => rule.Name == "pursuit").Choices, "trail", "route");
            world.SetRule("give_up_s", 3);
            world.ClockRunning = false;
            Expect.Equal((3.0, false), (world.GetRule("give_up_s"), world.ClockRunning));
        }

        public static void ARefusedCallSaysWhyAndChangesNothing()
        {
            using World world = Chase();
            BodyId goblin = world.FindBody("goblin"), spider = world.FindBody("spider");
            world.Remove(spider);
            ulong hash = world.Hash();
            Expect.Refused(ErrorCode.NotFound, "body", () => world.Kill(spider));
            Expect.Refused(ErrorCode.NotFound, "body", () => world.NameOf((BodyId)uint.MaxValue));
            Expect.Refused(ErrorCode.NotFound, "floor", () => world.BodiesOn(-1));
            Expect.Refused(ErrorCode.NoFit, "", () => world.Teleport(goblin, new Place(Hall, 0, 0)));
            Expect.Refused(ErrorCode.Invalid, "driver", () => world.SetDriver(goblin, (Driver)9));
            Expect.Refused(ErrorCode.Invalid, "", () => world.Load(new byte[] { 1, 2, 3 }));
            Expect.Refused(ErrorCode.IO, "nowhere", () => world.ReadSave("nowhere"));
            Expect.Throws<DenizenException>(() => world.Advance(double.NaN));
            Expect.Throws<ArgumentNullException>(() => world.AddMonster(0, null!));
            Expect.Throws<ArgumentNullException>(() => world.Restore(null!));
            Expect.Throws<ArgumentNullException>(() => world.SpawnPack(0, new string[] { null! }));
            Expect.Throws<ArgumentException>(() => world.FindBody("goblin\0!"));
            Expect.Throws<ArgumentException>(() => world.AddWay(new Way { Ends = new List<Place>() }));
            Expect.Equal((false, true), (world.TryFindBody("spider", out _), world.TryFindFloor("cellar", out int floor) && floor == Cellar));
            Expect.Equal(hash, world.Hash());
            Expect.Equal("/entrance/0", Expect.Throws<DenizenException>(
                () => Dungeon.Parse("{\"floors\": [{\"id\": \"a\", \"rows\": [\".\"]}], \"entrance\": [\"b\", 0, 0]}")).JsonPointer);
        }

        public static void ADisposedObjectThrowsAndThoseMadeFromItLiveOn()
        {
            var dungeon = Dungeon.Read("cellar.json");
            using var world = new World(dungeon);
            World twin = world.Clone();
            dungeon.Dispose();
            dungeon.Dispose();
            twin.Dispose();
            Expect.Equal("Dungeon", Expect.Throws<ObjectDisposedException>(() => new Pathfinder(dungeon).Dispose()).ObjectName);
            Expect.Throws<ObjectDisposedException>(() => twin.Events());
            Expect.Throws<ObjectDisposedException>(() => world.Restore(twin));
            world.Advance(1);
            Expect.Equal(1.0, world.Now);
        }

        public static void DisposingDuringACallWaitsForIt()
        {
            for (int round = 0; round < 20; ++round)
            {
                World world = Crowd(50);
                var playing = Task.Run(() => Expect.Throws<ObjectDisposedException>(() =>
                {
                    while (true) world.Explain(world.Bodies()[0].Id);
                }));
                Task.Delay(2).Wait();
                world.Dispose();
                playing.Wait();
            }
        }

        public static void DisposalAndCollectionGiveTheMemoryBack()
        {
            using World world = Crowd(2000);
            using var process = Process.GetCurrentProcess();
            long before = process.WorkingSet64;
            for (int round = 0; round < 600; ++round)
            {
                World twin = world.Clone();
                twin.Events();
                if (round % 2 == 0) twin.Dispose();
                if (round % 20 != 0) continue;
                GC.Collect();
                GC.WaitForPendingFinalizers();
            }
            process.Refresh();
            // Either half, if it were kept, would take 300 MB.
            Expect.True(process.WorkingSet64 - before < 100_000_000);
        }

        /// <summary>The party has been seen in the cellar, and is at the top of the ladder.</summary>
        private static World Chase()
        {
            using var dungeon = Dungeon.Read("cellar.json");
            var world = new World(dungeon);
            world.SetParty(new Place(Cellar, 3, 4));
            world.Alert(world.FindBody("goblin"));
            world.Alert(world.FindBody("spider"));
            world.Advance(1);
            world.SetParty(new Place(Hall, 3, 4));
            world.SetParty(new Place(Hall, 1, 1));
            return world;
        }

        private static World Crowd(int rats, bool alerted = true)
        {
            var floor = new FloorDef { Id = "a", Rows = Enumerable.Repeat(new string('.', 64), 64).ToList() };
            using var dungeon = new Dungeon(new DungeonDef { Kinds = { new Kind { Id = "rat", SightM = 0 } }, Floors = { floor } });
            var world = new World(dungeon, new WorldOptions { StepEvents = true });
            world.SetParty(new Place(0, 0, 0));
            for (int i = 0; i < rats; ++i)
            {
                BodyId rat = world.AddMonster(0, new MonsterDef { Kind = "rat", At = new GridPoint(i % 64, 8 + (i / 64)) });
                if (alerted) world.Alert(rat);
            }
            return world;
        }
    }
}
