"""Bots by name: `quick`, `champion effort=0.25`, `my_bot:Nurse` or `folder/file.py:Nurse depth=3`."""

import ast
import importlib
import inspect
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, NamedTuple, Self

from pandemic import bots
from pandemic.engine.chance import split_seed
from pandemic.fields import Field, quote, suggestion
from pandemic.lab.own_bots import OwnBot

SHIPPED_WEIGHTS = Path(bots.__file__).with_name("weights.bin")
SHIPPED_SETTINGS = ("effort", "weights")


class NamedBot(NamedTuple):
    name: str
    settings: dict[str, Any]
    own_class: type[Any] | None  # None for a shipped bot.

    @classmethod
    def find(cls, text: str) -> Self:
        """Raises ValueError if a user's class cannot be imported."""
        name, *words = re.split(r"\s+(?=\w+=)", text.strip())
        settings = {key: value for key, _, value in (word.partition("=") for word in words)}
        if ":" not in name:
            return cls(name, settings, None)
        return cls(name, {key: _literal(value) for key, value in settings.items()}, _find_class(name))

    def __str__(self) -> str:
        return " ".join([self.name, *(f"{key}={value}" for key, value in self.settings.items())])

    def takes(self, setting: str) -> bool:
        if self.own_class is None:
            return setting in SHIPPED_SETTINGS
        try:
            inspect.signature(self.own_class).bind_partial(**{setting: None})
        except TypeError:
            return False
        return True

    def check(self) -> None:
        """Raises ValueError or OSError for what would fail, or play as another bot, once the games begin."""
        where = self.name.rpartition(":")[0].strip()
        if self.own_class is None and (self.name.endswith(".py") or Path(f"{self.name}.py").is_file()):
            raise ValueError(f"bot: name the class too, as in {self.name}:MyBot")
        if self.own_class and where.endswith(".py"):
            loaded = _file_of(sys.modules[Path(where).stem])
            if not (loaded and Path(where).samefile(loaded)):
                raise ValueError(f"bot: {where}: another module is called {quote(Path(where).stem)}: rename the file")
        for setting in self.settings:
            if not self.takes(setting):
                raise ValueError(f"bot: {self.name} has no setting {quote(setting)}")
        if self.own_class is None:
            Field(_literal(self.settings.get("effort", "1")), "effort").number(0, 100)
            self.create(0)

    def create(self, seed: int) -> Any:
        """A new bot, ready for the deal with this seed."""
        bot = self.own_class(**self.settings) if self.own_class else bots.load(self.name, seed, **self.settings)
        if isinstance(bot, bots.Bot):
            bot.start_game(*split_seed(seed))
        elif isinstance(bot, OwnBot):
            bot.random = Random(f"bot {seed}")
        return bot

    def modules(self) -> list[ModuleType]:
        """A user's module and those loaded from beside it, each after the ones that it imports."""
        module = sys.modules[self.own_class.__module__] if self.own_class else None
        if not module or not (file := _file_of(module)):
            return []
        if "site-packages" in file.parts or module.__name__ == "__main__":
            return [module]
        loaded = [other for other in sys.modules.copy().values() if inspect.ismodule(other)]
        return [other for other in loaded if _is_in(file.parent, other) and other.__name__ != "__main__"] or [module]

    def loose_files(self) -> list[Path]:
        """The code that can be sent to a cluster. A package must be installed there."""
        return [Path(str(module.__file__)) for module in self.modules() if not module.__package__]

    def files(self) -> list[Path]:
        """What its moves depend on, as far as can be told. A user's bot may use the shipped ones."""
        weights = SHIPPED_WEIGHTS if self.own_class else Path(self.settings.get("weights", SHIPPED_WEIGHTS))
        return [*sorted(Path(str(module.__file__)) for module in self.modules()), weights]


def _literal(text: str) -> Any:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError):
        return text


def _file_of(module: ModuleType) -> Path | None:
    file = vars(module).get("__file__")
    return Path(file) if file else None


def _is_in(folder: Path, module: ModuleType) -> bool:
    file = vars(module).get("__file__") or ""
    return file.startswith(str(folder)) and file.endswith(".py") and Path(file).parent == folder and Path(file).exists()


def _find_class(name: str) -> type[Any]:
    where, _, class_name = (part.strip() for part in name.rpartition(":"))
    folder, module_name = (Path(where).parent, Path(where).stem) if where.endswith(".py") else (Path(), where)
    if str(folder.resolve()) not in sys.path:
        sys.path.append(str(folder.resolve()))
    try:
        with redirect_stdout(sys.stderr):
            module = importlib.import_module(module_name)
    except Exception as error:
        raise ValueError(f"bot: {quote(where)} could not be imported: {type(error).__name__}: {error}") from error
    found = getattr(module, class_name, None)
    if not inspect.isclass(found):
        hint = suggestion(class_name, vars(module))
        raise ValueError(f"bot: {_file_of(module) or where} has no class {quote(class_name)}{hint}")
    if not callable(getattr(found, "choose", None)):
        raise ValueError(f"bot: {class_name} has no method choose(self, game)")
    return found
