"""The form for a new game: its options, and what it asks while it is being filled in."""

import re
from typing import Any

from fastapi import APIRouter, HTTPException, Request
from pydantic import Field, JsonValue

from pandemic import Game, boards, difficulty, plugins
from pandemic.options import LEVELS, Options, Setup, declare, describe_board, pool, read_seed, read_setup
from pandemic.server import scenes
from pandemic.server.scenes import Model

router = APIRouter()

BEGINNER: Options = {"roles": ["Medic", "Scientist"], "epidemics": 4, "house_rules": ["breathing-room"]}
BEGINNER_TEXT = "A gentle first game: the Medic and the Scientist, four epidemics, and the house rule Breathing room."
MINOR_OPTIONS = ("edition", "hands", "first_player", "seed")
HELPFUL_CHALLENGES = ("quarantines",)


class Option(Model):
    """An option of `Game.new`, for the form. Left unset, the engine chooses."""

    name: str
    label: str
    text: str
    kind: str = Field(description="one, many, per-seat or seat; any other is typed in.")
    choices: list[scenes.Choice]
    default: int | str | None
    counts_seats: bool
    takes_file: bool = Field(description="A board of the user's own may stand for a choice.")
    minor: bool = Field(description="Few games need it.")


class Draft(Model):
    options: dict[str, JsonValue]
    familiar: list[str] = Field(description="The choices that this player has played with before.", max_length=200)


class Advice(Model):
    """A better value for one option."""

    text: str
    label: str
    option: str
    value: int


class Difficulty(Model):
    """An estimate of how often a bot wins with these options."""

    bot: str
    chance: float


class Verdict(Model):
    problem: str | None = Field(description="Why the game cannot be started.")
    roles: list[str] | None = Field(description="Those that go with the other options. Null if those are at fault.")
    advice: Advice | None
    difficulty: Difficulty | None = Field(description="Null for a game with anything that was not measured.")


class OwnBoard(Model):
    label: str
    text: str
    content: dict[str, JsonValue]


@router.post("/boards")
async def read_board(request: Request) -> OwnBoard:
    """The body is the file as it is. Nothing is kept: the form sends the board back with its options."""
    try:
        board = boards.parse(await request.body())
    except ValueError as error:
        raise HTTPException(400, str(error)) from error
    return OwnBoard(label=board.name, text=describe_board(board), content=boards.write_board(board))


def declared() -> list[Option]:
    return [
        Option(
            name=option.name,
            label=option.title,
            text=option.text,
            kind=option.kind,
            choices=[scenes.Choice(value=c.value, label=c.title, text=c.text) for c in option.choices],
            default=option.default,
            counts_seats=option.name == "players",
            takes_file=option.name == "board",
            minor=option.name in MINOR_OPTIONS,
        )
        for option in declare()
    ]


def new_game(filled: dict[str, Any] | None) -> Game:
    """Raises ValueError."""
    return Game.new(**(BEGINNER if filled is None else _offered(filled)))


def _offered(filled: dict[str, Any]) -> dict[str, Any]:
    """Takes only what the form offers, so that a request can never name a file."""
    known = {option.name: option for option in declare()}
    options = dict(filled)
    for name, value in filled.items():
        if name not in known:
            raise ValueError(f"There is no option {name!r}.")
        if name == "board" and isinstance(value, dict):
            continue
        option = known[name]
        offered = [None, *(choice.value for choice in option.choices)]
        if option.choices and any(item not in offered for item in (value if isinstance(value, list) else [value])):
            raise ValueError(f"{option.title}: that is not one of the choices.")
        if option.kind == "seed" and isinstance(value, str) and value.isdecimal():
            options[name] = int(value)
    return options


@router.post("/drafts")
async def judge_draft(draft: Draft) -> Verdict:
    roles = None
    try:
        options = _offered(draft.options)
        seed = options.pop("seed", None)
        roles = [*pool(options), *plugins.installed()]  # To name one's own role is to bring it in.
        setup = read_setup(options)
        read_seed(seed)
    except ValueError as error:
        return Verdict(problem=_in_the_forms_words(str(error)), roles=roles, advice=None, difficulty=None)
    untried = [name for name in setup.rules.challenges if name not in (*draft.familiar, *HELPFUL_CHALLENGES)]
    advice = _gentler(setup.epidemics) if untried else None
    return Verdict(problem=None, roles=roles, advice=advice, difficulty=_difficulty(setup))


def _difficulty(setup: Setup) -> Difficulty | None:
    model = difficulty.shipped()
    chance = model.chance(setup)
    return None if chance is None else Difficulty(bot=model.bot, chance=chance)


def _gentler(epidemics: int) -> Advice | None:
    fewer = epidemics - 1
    if fewer not in LEVELS:
        return None
    text = "A challenge that is new to you is best tried with one epidemic fewer."
    return Advice(text=text, label=f"Play with {fewer} epidemics", option="epidemics", value=fewer)


def _in_the_forms_words(problem: str) -> str:
    """Turns "roles[1]: ..." into "Roles: ...", and "superbug" into "Superbug"."""
    for option in declare():
        problem = re.sub(rf"^{option.name}(\[\d+\])?:", f"{option.title}:", problem)
        if option.kind == "many" and option.name != "pieces":
            for choice in option.choices:
                problem = re.sub(rf"\b{choice.value}\b", choice.title, problem)
    return problem
