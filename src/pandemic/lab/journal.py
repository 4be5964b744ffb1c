"""What a run has finished so far, kept on disk so that it can resume after any interruption."""

import hashlib
import json
import os
import time
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from pandemic.lab import own_bots, rows
from pandemic.lab.deals import Deals
from pandemic.lab.tally import Tally

SAVE_SECONDS = 2


class Progress(NamedTuple):
    """It is replaced whole, so that Ctrl-C can never leave the totals and the rows out of step."""

    tallies: tuple[Tally, ...]  # For each entry of the plan: the totals of its first so many deals.
    row_bytes: int

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies)


class Journal:
    """With `out`, the rows gather in `out`.partial and the totals in `out`.progress. Otherwise the totals go to
    `folder`, if there is one."""

    def __init__(self, bot: str, plan: Sequence[Deals], out: Path | None, folder: Path | None, resume: bool) -> None:
        self._run = _fingerprint(bot, plan)
        self._last_seed = max(deals.seeds[-1] for deals in plan)
        self._out = out
        self._saved_at = time.monotonic()
        self._rows = out and out.with_name(out.name + ".partial")
        self._path = out.with_name(out.name + ".progress") if out else folder and folder / f"{self._run}.progress"
        self.progress = Progress((Tally(),) * len(plan), len(rows.HEADER))
        if out:
            rows.check_format(out)
            if out.is_dir() or not out.parent.is_dir():
                raise ValueError(f"out: {out} is a folder" if out.is_dir() else f"out: there is no folder {out.parent}")
        if self._path and self._path.exists() and (resume or out):
            self._load(self._path, resume)
        elif self._rows:
            self._rows.write_bytes(rows.HEADER)

    def _load(self, path: Path, resume: bool) -> None:
        try:
            saved = json.loads(path.read_bytes())
            run, progress = saved["run"], Progress(tuple(Tally(**t) for t in saved["tallies"]), saved["row_bytes"])
        except (ValueError, KeyError, TypeError):
            raise ValueError(f"{path} is damaged: delete it to start again") from None
        if run != self._run:
            raise ValueError(f"{path} is of a run with another bot, options or deals: delete it to start this one")
        if not resume:
            raise ValueError(f"This run was stopped after {progress.games:,} games: add --resume, or delete {path}")
        if self._rows:
            if not self._rows.exists() or self._rows.stat().st_size < progress.row_bytes:
                raise ValueError(f"{self._rows} has lost rows: delete {path} to start again")
            os.truncate(self._rows, progress.row_bytes)  # Rows written after the last save are played again.
        self.progress = progress

    def add(self, entry: int, tally: Tally, new_rows: bytes) -> None:
        if self._rows:
            with self._rows.open("ab") as file:
                file.write(new_rows)
        tallies = list(self.progress.tallies)
        tallies[entry] += tally
        self.progress = Progress(tuple(tallies), self.progress.row_bytes + len(new_rows))
        if time.monotonic() - self._saved_at > SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        self._saved_at = time.monotonic()
        if not self._path or not self.progress.games:
            return
        tallies = [asdict(tally) for tally in self.progress.tallies]
        draft = self._path.with_name(f"{self._path.name}.{os.getpid()}")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps({"run": self._run, "tallies": tallies, "row_bytes": self.progress.row_bytes}))
            draft.replace(self._path)
        except OSError:
            if self._out:  # A run that asked for no file must also work where the home folder is read-only.
                raise

    def abandon(self) -> None:
        self.save()
        if self._rows and not self.progress.games:
            self._rows.unlink(missing_ok=True)

    def complete(self) -> None:
        """Only now is an older `out` replaced."""
        if self._out and self._rows:
            if rows.is_parquet(self._out):
                draft = self._out.with_name(self._out.name + ".draft")
                rows.csv_to_parquet(self._rows, draft, self._last_seed)
                draft.replace(self._out)
                self._rows.unlink()
            else:
                self._rows.replace(self._out)
        if self._path and self._path.exists():
            self._path.unlink(missing_ok=True)


def _fingerprint(bot: str, plan: Sequence[Deals]) -> str:
    """A bot's file is part of it, since games by an edited bot must not be added to the old ones."""
    code = [file.read_bytes() for file in own_bots.loose_files(bot)]
    deals = [(sorted(entry.options.items()), entry.seed, entry.games) for entry in plan]
    return hashlib.sha256(repr((bot, code, deals)).encode()).hexdigest()[:24]
