import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from distributed import Client, LocalCluster, WorkerPlugin

import denizen

RULES = {"follow_window_s": [0, 15], "wandering": ["none", "high"]}


@pytest.fixture
def study(cellar):
    """A chase and then a rest, whose course depends on the seed."""
    keys = cellar.to_dict()
    keys["floors"][1]["spawn_points"] = [[18, 1], [1, 6]]
    script = [{"do": "alert", "who": "*"}, {"do": "take", "way": "ladder"}, {"do": "wait", "s": 20}]
    script += [{"do": "kill", "who": "*"}, {"do": "teleport", "to": ["cellar", 1, 1]}]
    script += [{"do": "rest", "hours": 3}]
    return denizen.Scenario(dungeon=keys, party={"at": ["cellar", 4, 4]}, script=script)


def test_a_sweep_summarizes_a_trial_for_each_seed_and_mix(study):
    rows = denizen.sweep(study, RULES, seeds=7, batch=3)
    assert [tuple(row.rules.values()) for row in rows] == [
        (0, "none"),
        (0, "high"),
        (15, "none"),
        (15, "high"),
    ]
    for row in rows:
        trials = [denizen.run_trial(study, seed, row.rules) for seed in range(7, 14)]
        assert row.summary == denizen.summarize(trials)
    assert rows[0].summary.crossed.value == 0 < rows[2].summary.crossed.value
    assert rows[0].summary.total.rests_broken == 0 < rows[1].summary.total.rests_broken
    same = denizen.sweep(
        study, {"follow_window_s": np.array([0]), "wandering": 0}, seeds=range(7, 14)
    )
    assert same[0].summary == rows[0].summary


def test_threads_and_processes_give_the_same_rows(study):
    alone = denizen.sweep(study, RULES, seeds=12)
    fresh = multiprocessing.get_context("spawn")
    for executor in ThreadPoolExecutor(3), ProcessPoolExecutor(1, fresh):
        with executor:
            assert denizen.sweep(study, RULES, seeds=12, executor=executor, batch=5) == alone


def test_dask_gives_the_same_rows_though_a_worker_is_lost_midway(study):
    lost = Path("lost").resolve()

    class DieOnce(WorkerPlugin):
        """The first worker to start a third task dies, with the results that it holds."""

        started = 0

        def transition(self, key, start, finish, **details):
            self.started += finish == "executing"
            if self.started == 3 and not lost.exists():
                lost.touch()
                os._exit(1)

    here = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **here) as cluster,
        Client(cluster) as dask,
    ):
        dask.register_plugin(DieOnce())
        rows = denizen.sweep(study, RULES, seeds=12, executor=dask.get_executor(), batch=2)
    assert lost.exists()
    assert rows == denizen.sweep(study, RULES, seeds=12)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rules": {"folow_window_s": [1]}}, "follow_window_s"),
        ({"rules": {"give_up_s": []}}, "a value"),
        ({"seeds": 0}, "a seed"),
        ({"seeds": [1, 1]}, "twice"),
    ],
)
def test_a_bad_sweep_is_refused(study, options, cause):
    with ThreadPoolExecutor(1) as pool, pytest.raises(denizen.Error, match=cause):
        denizen.sweep(study, executor=pool, **options)
