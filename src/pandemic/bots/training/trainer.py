"""Rounds of self-play and learning, with a checkpoint to go on from."""

import csv
import io
import json
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import jax
import jax.numpy as jnp
import numpy as np

from pandemic.bots import network
from pandemic.bots.training import curriculum, model
from pandemic.bots.training.curriculum import KINDS, Played, Task

GAMES_A_TASK = 4
GAMES_A_POINT = 512  # Of the learning curve. Each is also a checkpoint.
ROUNDS_REPLAYED = 100
REPLAYS = 3  # How often a lesson is learnt, on average.
NARROW_SHARE = 0.8  # Of the games, at the start, are played with the cheapest search.
WARM_UP = 4000  # Games over which a rule of thumb fades out of the targets.


@dataclass(frozen=True)
class Course:
    games: int
    seed: int = 0
    round_games: int = 32  # Played with the same weights, and so the most that can run at once.
    first_rate: float = 0.0009
    last_rate: float = 0.00006

    def rate(self, played: int) -> float:
        """It begins gently, as large first steps would switch many units off for good."""
        falling = self.last_rate + (self.first_rate - self.last_rate) * (1 - played / self.games) ** 2
        return falling * min(played / 300, 1)

    def averaging(self, played: int) -> float:
        """Play uses a moving average of the weights, which grows slower as they settle."""
        return max(min(25 / played, 0.02), 0.002)


class Trainer:
    """The folder gets `weights.bin` to play with, `curve.csv` and `checkpoint.npz`."""

    def __init__(self, folder: Path, course: Course) -> None:
        self.folder = folder
        self.course = course
        self.model = model.new_model(course.seed)
        self.names = curriculum.learn_names({})
        self.played = 0
        self.curve: list[dict[str, Any]] = []
        self._recent: list[list[Played]] = []
        if (folder / "checkpoint.npz").exists():
            self._load()

    def run(self, executor: Executor) -> Iterator[int]:
        """Trains to the end of the course, and yields the games played after each round."""
        self.folder.mkdir(parents=True, exist_ok=True)
        while self.played < self.course.games:
            began = time.monotonic()
            goal = min(self.played + GAMES_A_POINT, self.course.games)
            outcomes: Counter[tuple[str, bool]] = Counter()
            errors: list[float] = []
            while self.played < goal:
                results = self._play_round(executor, min(self.course.round_games, goal - self.played))
                outcomes.update(outcome for played in results for outcome in played.outcomes)
                errors += self._learn(results)
                if self.played == goal:
                    self._note_point(outcomes, errors, time.monotonic() - began)
                    self._save()
                yield self.played

    def _play_round(self, executor: Executor, games: int) -> list[Played]:
        warmth = max(1 - self.played / WARM_UP, 0)
        weights = model.export(self.model.weights if warmth > 0.9 else self.model.average, self.names)
        first = curriculum.FIRST_DEAL + (self.course.seed << 40) + self.played
        deals = range(first, first + games)
        base_share = 1.0 if warmth > 0.8 else curriculum.BASE_SHARE
        narrow = self.played < NARROW_SHARE * self.course.games
        tasks = [
            Task(weights, deals[start : start + GAMES_A_TASK], 0.5 * warmth**6 + 0.04 * warmth, base_share, narrow)
            for start in range(0, games, GAMES_A_TASK)
        ]
        results = list(executor.map(curriculum.play, tasks))
        self.played += games
        return results

    def _learn(self, results: list[Played]) -> list[float]:
        kept = min(ROUNDS_REPLAYED, 2 + self.played // 100)
        self._recent = [*self._recent, results][-kept:]
        replays = REPLAYS * min(0.2 + 3 * len(self._recent) / kept, 1)  # Fewer just after resuming.
        recent = [played for some in self._recent for played in some]
        groups = [group for played in recent for group in played.groups]
        sizes = np.concatenate([played.sizes for played in recent])
        targets = np.concatenate([played.targets for played in recent])
        dice = np.random.default_rng([self.course.seed, self.played])
        errors = []
        for _ in range(1 + int(replays * sum(len(played.groups) for played in results)) // model.GROUPS):
            chosen = dice.integers(len(groups), size=model.GROUPS)
            batch = model.make_batch([groups[index] for index in chosen], sizes[chosen], targets[chosen])
            pace = self.course.rate(self.played), self.course.averaging(self.played)
            self.model, error = model.learn(self.model, batch, *pace)
            errors.append(float(error))
        return errors

    def _note_point(self, outcomes: Counter[tuple[str, bool]], errors: list[float], seconds: float) -> None:
        point: dict[str, Any] = {"games": self.played}
        point["seconds"] = round(seconds + (self.curve[-1]["seconds"] if self.curve else 0), 1)
        point["error"] = round(float(np.mean(errors)) ** 0.5, 5)
        for kind in KINDS:
            games = outcomes[kind, True] + outcomes[kind, False]
            point[kind] = round(outcomes[kind, True] / games, 3) if games else None
        self.curve.append(point)

    def _save(self) -> None:
        notes = {"played": self.played, "names": self.names, "curve": self.curve, "tables": network.layout()}
        checkpoint = io.BytesIO()
        np.savez(checkpoint, *jax.tree.leaves(self.model), notes=json.dumps(notes))
        curve = io.StringIO()
        writer = csv.DictWriter(curve, list(self.curve[-1]))
        writer.writeheader()
        writer.writerows(self.curve)
        self._write("checkpoint.npz", checkpoint.getvalue())
        self._write("weights.bin", model.export(self.model.average, self.names))
        self._write("curve.csv", curve.getvalue().encode())

    def _write(self, name: str, content: bytes) -> None:
        """An interruption leaves the old file whole."""
        draft = self.folder / (name + ".part")
        draft.write_bytes(content)
        draft.replace(self.folder / name)

    def _load(self) -> None:
        fresh, shape = jax.tree.flatten(self.model)
        path = self.folder / "checkpoint.npz"
        try:
            with np.load(path) as checkpoint:
                notes = json.loads(str(checkpoint["notes"]))
                saved = [checkpoint[f"arr_{index}"] for index in range(len(fresh))]
        except (ValueError, KeyError, EOFError, BadZipFile):
            raise ValueError(f"{path} is not a checkpoint of `pandemic train`") from None
        self.model = jax.tree.unflatten(shape, [jnp.array(_fit(leaf, notes["tables"])) for leaf in saved])
        self.played = notes["played"]
        self.curve = notes["curve"]
        self.names = curriculum.learn_names(notes["names"])


def _fit(saved: Any, tables: dict[str, int]) -> Any:
    """Tables are matched by name and size, and new ones start at zero, so a feature can be added in mid-course."""
    if saved.shape != (sum(tables.values()), network.WIDTH):
        return saved
    old = dict(zip(tables.items(), np.split(saved, np.cumsum(list(tables.values()))[:-1]), strict=True))
    blank = np.zeros((sum(network.layout().values()), network.WIDTH), saved.dtype)
    return np.concatenate([old.get((name, size), blank[:size]) for name, size in network.layout().items()])
