"""The editor's API: what can be set under some options, what a sketch amounts to, and a table for it."""

import re
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException
from pydantic import Field, JsonValue

from pandemic import Game
from pandemic.coach import editor
from pandemic.engine import codes
from pandemic.engine.cubes import FULL
from pandemic.engine.slots import ONCE, Slot
from pandemic.notation import fixed_names
from pandemic.server import describe, scenes
from pandemic.server.api import form
from pandemic.server.api.access import AllTables, AnyVisitor
from pandemic.server.api.games import Created
from pandemic.server.scenes import Model
from pandemic.server.tables.party import HOST

router = APIRouter(prefix="/editor")

# Slots that nobody at a table could read off it: they hold the progress of a step under way.
IN_PASSING = {
    *("colours_treated", "die_rolls_this_turn", "epidemic_cities", "epidemic_this_turn", "exposed_this_turn"),
    *("extra_actions", "factories_served", "infections_dismissed", "just_cured", "outbreak_order"),
    *("rapid_vaccine_cities", "rate_effect"),
}
LABELS = {
    "calm_turns": "Turns of calm",
    "consult_used": "The Epidemiologist has taken a card this turn",
    "cubes_lost": "Cubes lost to Unacceptable Loss",
    "doses": "Doses carried",
    "exposed": "Turns still exposed",
    "factories": "Factories and their doses",
    "mobile_hospital": "Mobile Hospital is in effect",
    "retrieve_used": "The Archivist has taken a card this turn",
    "samples": "The Field Operative's samples",
    "sample_taken": "The Field Operative has taken a sample this turn",
    "special_orders": "Under Special Orders",
}
RECENT_TABLES = 12

Names = Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=250)]


class Extra(Model):
    """Something that only some roles, cards or options have. `key` is its key in a position."""

    key: str
    label: str
    per: Literal["once", "place", "seat", "colour"]
    kind: Literal["flag", "number", "choice"]
    most: int = 1
    zero_counts: bool = False
    choices: list[str] = Field(default_factory=list)


class KitRole(Model):
    name: str
    colour: str
    initials: str
    actions: int
    stores_card: bool


class Kit(Model):
    """All that is in the box, with some options."""

    setup: scenes.Setup
    roles: list[KitRole]
    players: int
    epidemics: int
    most_cubes: int
    most_outbreaks: int
    held_cards: list[str]
    discardable_cards: list[str]
    storable_cards: list[str]
    lasting_cards: list[str]
    infection_cards: list[str] = Field(description="A name is there once for each copy.")
    extras: list[Extra]


class Choices(Model):
    options: dict[str, JsonValue]


class SketchedPlayer(Model):
    role: str
    city: str
    hand: Names
    stored: Names


class Sketch(Choices):
    players: list[SketchedPlayer] = Field(min_length=2, max_length=6)
    turn: int
    actions: int
    cubes: dict[str, dict[str, int]]
    stations: Names
    cured: Names
    outbreaks: int
    epidemics_drawn: int = Field(ge=0)
    player_discard: Names
    face_up: Names
    removed: Names
    deck_size: int | None = Field(ge=0, description="Null if every discard is listed.")
    infection_discard: Names
    infection_layers: list[Names] = Field(max_length=16)
    infection_removed: Names
    extras: dict[str, dict[str, JsonValue]] = Field(description="By key, then by place, seat, colour or else ''.")


class Reading(Model):
    scene: scenes.Scene
    view: dict[str, JsonValue]
    guessed: int
    misfit: editor.Misfit | None


def refusal(error: ValueError) -> HTTPException:
    """The editor shows no keys, so a key is named only where the reason says nothing without it."""
    key, reason = "", str(error)
    if keyed := re.fullmatch(r"([a-z_]+)(?:[.\[][^:]*)?: (.*)", reason):
        key, reason = keyed.groups()
    if reason.startswith("expected"):
        reason = f"{key.replace('_', ' ')}: {reason}"
    return HTTPException(400, f"{reason[0].upper()}{reason[1:].rstrip('.')}.")


def fresh_game(choices: Choices) -> Game:
    try:
        return form.new_game(choices.options)
    except ValueError as error:
        raise refusal(error) from error


def extras(game: Game) -> list[Extra]:
    slots = [slot for slot in game.rules.engine.slots if slot.key and slot.key not in IN_PASSING]
    last_space = len(game.board.rates) - 1
    return [
        *(_extra(game, slot) for slot in slots),
        Extra(key="infections_to_skip", label="Infection steps to be skipped", per="once", kind="number"),
        Extra(key="rate_steps", label="Other steps of the rate marker", per="once", kind="number", most=last_space),
    ]


def _extra(game: Game, slot: Slot) -> Extra:
    names = fixed_names(game.rules.engine).get(slot.holds)
    return Extra.model_validate(
        {
            "key": slot.key,
            "label": LABELS.get(slot.key, slot.key.replace("_", " ").capitalize()),
            "per": slot.per,
            "kind": "flag" if slot.holds == codes.FLAG else "choice" if names else "number",
            "most": slot.most,
            "zero_counts": slot.holds == codes.NUMBER and slot.empty != 0,
            "choices": list(dict.fromkeys(names or [])),
        }
    )


def _extra_facts(game: Game, sketch: Sketch) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for extra in extras(game):
        values = sketch.extras.get(extra.key, {})
        if extra.per == codes.SEAT:
            facts[extra.key] = [values.get(str(seat)) for seat in range(len(sketch.players))]
        else:
            facts[extra.key] = values.get("") if extra.per == ONCE else values
    steps = facts.pop("rate_steps")
    if isinstance(steps, int):
        facts["rate_marker"] = min(sketch.epidemics_drawn + steps, len(game.board.rates) - 1)
    return facts


def completed(sketch: Sketch) -> editor.Completed:
    fresh = fresh_game(sketch)
    facts = sketch.model_dump(exclude={"options", "deck_size", "infection_removed", "extras"})
    facts |= _extra_facts(fresh, sketch)
    facts["face_up"] = [{"card": card, "seat": sketch.turn} for card in sketch.face_up]
    facts["infection_layers"] = [layer for layer in sketch.infection_layers if layer]
    for player in facts["players"]:
        player["stored"] = next(iter(player["stored"]), None)
    try:
        return editor.complete(fresh, editor.Sketch(facts, sketch.infection_removed, sketch.deck_size))
    except ValueError as error:
        raise refusal(error) from error


@router.post("/kit")
async def read_kit(choices: Choices) -> Kit:
    game = fresh_game(choices)
    rules = game.rules.engine
    cards = list(zip(rules.cards, rules.family_of, strict=True))
    return Kit(
        setup=describe.setup(game),
        roles=[
            KitRole(
                name=role.name,
                colour=role.pawn_colour,
                initials=describe.initials(role.name),
                actions=role.actions_per_turn,
                stores_card=role.stores_card,
            )
            for role in rules.roles
        ],
        players=len(game.roles),
        epidemics=game.summary().epidemics_left,
        most_cubes=FULL,
        most_outbreaks=game.board.outbreak_limit - 1,
        held_cards=[card.name for card, family in cards if family.held],
        discardable_cards=[card.name for card, family in cards if not family.repeats],
        storable_cards=[card.name for card in rules.event_cards],
        lasting_cards=[card.name for card in rules.cards if card.lasts],
        infection_cards=list(rules.infection_cards),
        extras=extras(game),
    )


@router.post("/reading")
async def read_sketch(sketch: Sketch) -> Reading:
    view, game, guessed, misfit = completed(sketch)
    return Reading(scene=describe.scene(game, None), view=view, guessed=guessed, misfit=misfit)


@router.post("/games")
async def start_sketch(sketch: Sketch, tables: AllTables, visitor: AnyVisitor) -> Created:
    """A table that served only for one turn's advice makes way for the new one."""
    game_id = tables.create(completed(sketch).game, visitor)
    for earlier in tables.store.recent_ids(RECENT_TABLES, visitor=visitor.scope):
        if tables.store.marks(earlier).get("practice") == "editor" and _only_asked(tables, earlier, visitor):
            tables.delete(earlier)
    tables.store.mark(game_id, "practice", "editor")
    return Created(id=game_id)


def _only_asked(tables: AllTables, game_id: str, visitor: AnyVisitor) -> bool:
    table = tables.get(game_id)
    ended_a_turn = any(move.verb == "continue" for move in table.game.history())
    return tables.member(game_id, visitor) == HOST and not table.party.online and not ended_a_turn
