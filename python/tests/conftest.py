import shutil
import sysconfig
from pathlib import Path

import pytest

import denizen

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Each test runs in a folder of its own, with cellar.json and cellar.scenario.json."""
    shutil.copytree(ROOT / "examples/data", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cellar():
    return denizen.read_dungeon("cellar.json")


@pytest.fixture
def command():
    """The `denizen` command that the package installed."""
    return shutil.which("denizen", path=sysconfig.get_path("scripts"))


@pytest.fixture
def shared():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("there is no ../shared")
    return folder
