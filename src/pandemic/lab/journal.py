"""What a run has finished so far, kept on disk so that it can resume after any interruption."""

import hashlib
import json
import os
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from pandemic.lab import rows
from pandemic.lab.deals import Deals

SAVE_SECONDS = 2


class Addable(Protocol):
    """The totals of some deals, in a dataclass that is made empty by default."""

    @property
    def games(self) -> int: ...
    @property
    def cpu_seconds(self) -> float: ...
    def __add__(self, other: Any) -> Any: ...
    @classmethod
    def restore(cls, saved: Mapping[str, Any]) -> Self: ...


Totals = TypeVar("Totals", bound=Addable)


class Mark(NamedTuple, Generic[Totals]):
    """How far the run has come. It is replaced whole, so that Ctrl-C can never leave its parts out of step."""

    entry: int  # Of the plan. Those before it are finished, and those after it not begun.
    totals: Totals  # Of that entry.
    games: int  # Of all entries.
    row_bytes: int


class Journal(Generic[Totals]):
    """With `out`, the rows gather in `out`.partial and the totals in `out`.progress. Otherwise the totals go to
    `folder`, if there is one."""

    def __init__(
        self, kind: type[Totals], plan: Sequence[Deals], run: str, out: Path | None, folder: Path | None, resume: bool
    ) -> None:
        self._kind = kind
        self._plan = plan
        self._run = run
        self._out = out
        self._saved_at = time.monotonic()
        self._rows = out and out.with_name(out.name + ".partial")
        self._path = out.with_name(out.name + ".progress") if out else folder and folder / f"{run}.progress"
        self._finished: list[Totals] = []
        self._mark = Mark(0, kind(), 0, len(rows.HEADER))
        if out:
            rows.check_format(out)
            if out.is_dir() or not out.parent.is_dir():
                raise ValueError(f"out: {out} is a folder" if out.is_dir() else f"out: there is no folder {out.parent}")
        if self._path and self._path.exists():
            self._load(self._path, resume)
        elif self._rows:
            self._rows.write_bytes(rows.HEADER)

    @property
    def games(self) -> int:
        return self._mark.games

    def totals(self) -> tuple[Totals, ...]:
        """For each entry of the plan."""
        begun = self._begun()
        return (*begun, *[self._kind()] * (len(self._plan) - len(begun)))

    def _begun(self) -> list[Totals]:
        return [*self._finished[: self._mark.entry], self._mark.totals]

    def _load(self, path: Path, resume: bool) -> None:
        try:
            saved = json.loads(path.read_bytes())
            if is_ours := saved["run"] == self._run:
                *self._finished, last = begun = [self._kind.restore(totals) for totals in saved["totals"]]
                self._mark = Mark(len(self._finished), last, sum(each.games for each in begun), saved["row_bytes"])
        except (ValueError, KeyError, TypeError):
            raise ValueError(f"{path} is damaged: delete it to start again") from None
        if not is_ours:
            raise ValueError(
                f"{path} is of a run with another bot, options or deals, or from before the bot's code or weights "
                "changed: delete it to start this one"
            )
        if not resume:
            raise ValueError(f"This run was stopped after {self.games:,} games: add --resume, or delete {path}")
        if self._rows:
            if not self._rows.exists() or self._rows.stat().st_size < self._mark.row_bytes:
                raise ValueError(f"{self._rows} has lost rows: delete {path} to start again")
            os.truncate(self._rows, self._mark.row_bytes)  # Rows written after the last save are played again.

    def add(self, entry: int, totals: Totals, new_rows: bytes) -> None:
        """Batches come in the order of the plan."""
        mark = self._mark
        if self._rows:
            with self._rows.open("ab") as file:
                if file.tell() != mark.row_bytes:
                    self._path = None  # The progress on disk is now the other's.
                    raise ValueError(f"{self._rows} was changed by another program, perhaps a second run")
                file.write(new_rows)
        if entry > mark.entry:
            self._finished.append(mark.totals)
        so_far = totals if entry > mark.entry else mark.totals + totals
        self._mark = Mark(entry, so_far, mark.games + totals.games, mark.row_bytes + len(new_rows))
        if time.monotonic() - self._saved_at > SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        if not self._path or not self.games:
            return
        progress = {"run": self._run, "totals": self._begun(), "row_bytes": self._mark.row_bytes}
        draft = self._path.with_name(f"{self._path.name}.{os.getpid()}")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps(progress, default=vars))
            for path in filter(None, (self._rows, draft)):
                with path.open("ab") as file:
                    os.fsync(file.fileno())  # So that not even a power cut leaves the totals ahead of the rows.
            draft.replace(self._path)
        except OSError:
            if self._out:  # A run that asked for no file must also work where the home folder is read-only.
                raise
        self._saved_at = time.monotonic()

    def abandon(self) -> None:
        self.save()
        if self._rows and self._path and not self.games:
            self._rows.unlink(missing_ok=True)

    def complete(self) -> None:
        """Only now is an older `out` replaced."""
        if self._out and self._rows:
            if rows.is_parquet(self._out):
                draft = self._out.with_name(self._out.name + ".draft")
                rows.csv_to_parquet(self._rows, draft, max(deals.seeds[-1] for deals in self._plan))
                draft.replace(self._out)
                self._rows.unlink()
            else:
                self._rows.replace(self._out)
        if self._path and self._path.exists():  # A read-only disk refuses to unlink even what is not there.
            self._path.unlink(missing_ok=True)


def fingerprint(task: str, plan: Sequence[Deals], files: Iterable[Path]) -> str:
    """The bots' files are part of it, since games by a changed bot must not be added to the old ones."""
    digest = hashlib.sha256(task.encode())
    for deals in plan:
        digest.update(json.dumps(vars(deals), sort_keys=True, default=repr).encode())
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:24]
