import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import denizen

SCENARIO = "cellar.scenario.json"


@pytest.fixture
def native():
    """The program that CMake builds, with no Python in it."""
    if "DENIZEN" not in os.environ:
        pytest.skip("DENIZEN does not name the native program")
    return os.environ["DENIZEN"]


def lines_of(*command):
    done = subprocess.run([*command, "--json"], capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_simulate_gives_the_native_programs_events_and_hashes(native):
    script = [{"do": "rest", "hours": 30}, {"do": "save", "file": "s"}, {"do": "look"}]
    script += [{"do": "wait", "s": 9}, {"do": "load", "file": "s"}, {"do": "look"}]
    month = {"dungeon": denizen.generate(4).to_dict(), "script": script}
    Path("month.json").write_text(json.dumps(month))
    for file in SCENARIO, "month.json":
        events = denizen.simulate(file, seed=9, step_events=True)
        assert len(events[-1]["hash"]) == 16
        assert events == lines_of(native, "simulate", file, "--seed", "9", "--steps")


def test_a_world_driven_from_python_has_the_native_programs_hash(native, cellar):
    script = [{"do": "alert", "who": "goblin"}, {"do": "wait", "s": 5}, {"do": "look"}]
    scenario = {"dungeon": "cellar.json", "party": {"at": ["cellar", 2, 2]}, "script": script}
    Path("hunt.json").write_text(json.dumps(scenario))
    world = denizen.World(cellar)
    world.add_party_member(("cellar", 2, 2), driver="library")
    world.alert("goblin")
    for _ in range(50):
        world.advance(0.1)
    assert f"{world.hash():016x}" == lines_of(native, "simulate", "hunt.json")[-1]["hash"]


def test_the_shared_cases_play_as_on_the_command_line(shared, command):
    cases = sorted((shared / "cases").glob("*.scenario.json"))
    assert cases
    for case in cases:
        assert denizen.simulate(case) == lines_of(command, "simulate", case)


def test_a_path_a_dict_and_a_scenario_play_alike(cellar):
    keys = json.loads(Path(SCENARIO).read_text())
    events = denizen.simulate(SCENARIO)
    assert "climb_end" in [event["event"] for event in events]
    for source in (
        Path(SCENARIO),
        keys,
        {**keys, "dungeon": cellar},
        denizen.parse_scenario(json.dumps(keys)),
    ):
        assert denizen.simulate(source) == events


def test_a_pickled_scenario_needs_no_files():
    scenario = denizen.read_scenario(SCENARIO)
    events = denizen.simulate(scenario)
    packed = pickle.dumps(scenario)
    for file in Path().iterdir():
        file.unlink()
    again = pickle.loads(packed)
    assert (again.dungeon, again.seed, again.step_count) == (scenario.dungeon, 7, 5)
    assert denizen.simulate(pickle.loads(pickle.dumps(again))) == events


def test_a_simulation_shows_its_world_between_frames():
    simulation = denizen.Simulation(denizen.read_scenario(SCENARIO))
    events, states = [], set()
    while not simulation.done:
        events += simulation.advance(0.25)
        states.add(simulation.world().body("goblin").state)
    assert events == denizen.simulate(SCENARIO)
    assert {"hunting", "climbing"} <= states
    assert f"{simulation.world().hash():016x}" == events[-1]["hash"]


def test_a_step_that_fails_raises():
    script = [{"do": "close", "way": "ladder"}, {"do": "take", "way": "ladder"}]
    with pytest.raises(denizen.Error, match=r"^script\[1\]"):
        denizen.simulate({"dungeon": "cellar.json", "script": script})


def test_the_command_is_installed(command):
    assert lines_of(command, "simulate", SCENARIO) == denizen.simulate(SCENARIO)
    for start in [command], [sys.executable, "-m", "denizen"]:
        printed = subprocess.check_output([*start, "--version"], text=True)
        assert printed == f"denizen {denizen.__version__}\n"


def test_the_command_exits_with_2_and_one_line_on_bad_input(command):
    done = subprocess.run([command, "check", "ábsent.json"], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "ábsent.json" in done.stderr
