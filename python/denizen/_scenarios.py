"""Playing a scenario once, and many times over."""

import itertools
import os
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from denizen._core import Scenario, Simulation, read_scenario, run_trial, summarize
from denizen._errors import InvalidError

#: A scenario, its file, or the keys of its file.
ScenarioLike: TypeAlias = Scenario | str | os.PathLike[str] | Mapping[str, Any]

# Python looks for Ctrl-C between calls, and a scenario's course does not depend on their length.
_SECONDS_A_CALL = 3600


@dataclass(frozen=True, slots=True)
class Trial:
    """What happened in one playing. A chase is the hunt of the party by one pack or monster."""

    chases: int
    chases_crossed: int
    chases_escaped: int
    rests: int
    rests_broken: int
    hours: float


@dataclass(frozen=True, slots=True)
class Estimate:
    """A measure and its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class TrialSummary:
    """A measure is None when there was no chase, no time or no rest to take it from."""

    trials: int
    total: Trial
    crossed: Estimate | None
    escaped: Estimate | None
    encounters_per_hour: Estimate | None
    rest_broken: Estimate | None


@dataclass(frozen=True, slots=True)
class SweepRow:
    """One value of each rule, and what came of it over all the seeds."""

    rules: dict[str, float | str]
    summary: TrialSummary


def _scenario(source: ScenarioLike) -> Scenario:
    if isinstance(source, Scenario):
        return source
    return Scenario(**source) if isinstance(source, Mapping) else read_scenario(source)


def simulate(
    scenario: ScenarioLike, *, seed: int | None = None, step_events: bool = False
) -> list[dict[str, Any]]:
    """Plays a scenario, and gives the events that `denizen simulate --json` prints."""
    simulation = Simulation(_scenario(scenario), seed=seed, step_events=step_events)
    events: list[dict[str, Any]] = []
    while not simulation.done:
        events += simulation.advance(_SECONDS_A_CALL)
    return events


def _run_trials(
    scenario: Scenario, rules: Mapping[str, float | str], seeds: Sequence[int]
) -> list[Trial]:
    return [run_trial(scenario, seed, rules) for seed in seeds]


def _listed(values: Any) -> list[Any]:
    return (
        list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    )


def sweep(
    scenario: ScenarioLike,
    rules: Mapping[str, Iterable[float | str] | float | str] | None = None,
    *,
    seeds: int | Iterable[int] = 100,
    executor: Executor | None = None,
    batch: int = 25,
) -> list[SweepRow]:
    """Plays a scenario for each seed and each mix of the rules' values, the last varying fastest.

    A name in `rules` is a rule, `wandering`, `KIND.speed_mps` or `KIND.sight_m`. A count of `seeds`
    starts from the scenario's own. Each `batch` of seeds is one task for the `executor`, which
    changes how soon the result comes and nothing else. Its workers need none of the files.
    """
    played = _scenario(scenario)
    if isinstance(seeds, Iterable):
        numbers = list(seeds)
    else:
        numbers = [(played.seed + offset) % 2**64 for offset in range(seeds)]
    values = {name: _listed(given) for name, given in (rules or {}).items()}
    if not numbers or not all(values.values()) or batch < 1:
        raise InvalidError("a sweep needs a seed, a value for each rule, and a batch of 1 or more")
    if len(set(numbers)) < len(numbers):
        raise InvalidError("a seed is given twice, which would make the intervals too narrow")

    mixes = [dict(zip(values, mix, strict=True)) for mix in itertools.product(*values.values())]
    batches = [numbers[start : start + batch] for start in range(0, len(numbers), batch)]
    spread = map if executor is None else executor.map
    done = spread(
        partial(_run_trials, played), [mix for mix in mixes for _ in batches], batches * len(mixes)
    )
    return [
        SweepRow(mix, summarize(trial for _ in batches for trial in next(done))) for mix in mixes
    ]
