"""What holds for the package as a whole: exits, subclasses, buffers and documentation."""

import copy
import math
import pickle
import subprocess
import sys

import numpy as np
import pytest

import denizen
from denizen import Dungeon, Pathfinder, Scenario, World

DAEMON = """
import denizen, threading, time
world = denizen.World(denizen.generate(seed=7, floors=1))
finder, body = denizen.Pathfinder(world.dungeon), world.bodies()[0]
class SlowPlace(list):
    def __len__(self):
        time.sleep(0.001)
        return 3
class SlowPath:
    def __fspath__(self):
        time.sleep(0.001)
        return "origin"
def work():
    while True: {call}
for _ in range(2): threading.Thread(target=work, daemon=True).start()
time.sleep(0.03)
"""


@pytest.mark.parametrize(
    "call",
    [
        "world.advance(1 / 60)",
        "world.bodies()",
        "finder.field(body.at)",
        "finder.path(body.at, (body.at for _ in range(99)))",
        "finder.fits(SlowPlace(body.at))",
        "denizen.parse_dungeon('...', SlowPath())",
        "denizen.Dungeon(floors=[{'id': 'a', 'rows': ['...']}])",
    ],
)
def test_a_script_ends_quietly_while_daemon_threads_are_in_a_call(call):
    command = [sys.executable, "-c", DAEMON.format(call=call)]
    for _ in range(3):
        run = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert (run.returncode, run.stderr) == (0, "")


class Game(World):
    pass


class Finder(Pathfinder):
    pass


class Level(Dungeon):
    pass


class Scene(Scenario):
    pass


def test_a_copy_of_a_subclass_keeps_its_attributes(cellar):
    made = [Game(cellar), Finder(cellar), Level(**cellar.to_dict())]
    for original in [*made, Scene(dungeon=cellar, script=[])]:
        original.gold, original.owner = [3], original
        for twin in (copy.deepcopy(original), pickle.loads(pickle.dumps(original))):
            assert (type(twin), twin.gold) == (type(original), [3])
            assert twin.gold is not original.gold
            assert twin.owner is twin


def test_a_body_of_another_world_is_refused_and_one_of_a_copy_is_not(cellar):
    world, other = World(cellar), World(denizen.generate(7, floors=1))
    goblin, before = world.body("goblin"), other.hash()
    with pytest.raises(denizen.NotFoundError, match="another World"):
        other.kill(goblin)
    assert other.hash() == before
    assert copy.deepcopy(world).body(goblin) == goblin


def test_a_time_that_is_no_number_is_called_so(cellar):
    world = World(cellar)
    for call in (world.advance, lambda seconds: world.stun("goblin", seconds)):
        with pytest.raises(denizen.InvalidError, match="NaN"):
            call(math.nan)


def test_a_save_is_any_buffer(cellar):
    world = World(cellar)
    save = world.save()
    for given in (bytearray(save), memoryview(save), np.frombuffer(save, np.uint8)):
        world.kill("goblin")
        world.load(given)
        assert world.body("goblin").state == "idle"
        assert denizen.inspect_save(given).monsters == 2
    for given in ("text", 40, None):
        with pytest.raises(TypeError):
            world.load(given)


@pytest.mark.parametrize("shape", [(5000, 5000), (1, 20000), (10**6, 10**6)])
def test_an_array_past_the_limit_is_refused_before_it_is_read(shape):
    with pytest.raises(denizen.LimitError, match="shape"):
        Dungeon.from_array(np.broadcast_to(True, shape))


def test_every_public_name_has_a_docstring():
    classes = (Dungeon, Pathfinder, World, Scenario, denizen.Simulation, denizen.Path)
    for owner in classes:
        for name, member in vars(owner).items():
            if not name.startswith("_"):
                lines = (member.__doc__ or "").split("\n")
                assert any(line and not line.startswith(("(", f"{name}(")) for line in lines), name
