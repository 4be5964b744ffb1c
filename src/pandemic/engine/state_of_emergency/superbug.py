"""The Superbug challenge: a fifth disease that no treatment touches."""

from typing import Any

from mypy_extensions import i64

from pandemic.board import Board
from pandemic.engine.base.roles import Medic
from pandemic.engine.codes import NONE
from pandemic.engine.cubes import BY_INFECTION_CARD, BY_OTHER, infect
from pandemic.engine.decks import note_infection_order, take_infection_card
from pandemic.engine.infections import resolve_infection_card, turn_over
from pandemic.engine.pieces import InfectionCard, Module, Piece
from pandemic.engine.purple import add_purple_where_present, purple_of, with_purple
from pandemic.engine.rules import Rules
from pandemic.engine.state import INFECTION_DECK, INFECTION_DISCARD, ONGOING, State
from pandemic.engine.state_of_emergency.bonus_cards import SAMPLE, TEAM, IsolatedDiseaseSample, add_bonus_cards
from pandemic.engine.state_of_emergency.vaccines import Vaccines, vaccines_of
from pandemic.fields import Field


class Superbug(Module):
    name = "superbug"
    title = "Superbug"
    text = (
        "A purple disease cannot be treated. Cure it with five cards, two of them cities that have it, then make "
        "vaccine. To win, cure every disease and wipe purple off the board."
    )
    brings: tuple[str, ...] = ("quarantines",)
    excludes: tuple[str, ...] = ("mutation",)
    why_excluded = "each has a purple disease of its own"

    def __init__(self) -> None:
        self.bonus_mix: list[tuple[str, str]] = []

    def contents(self) -> list[Piece]:
        return [SuperbugMedic()]

    def default_settings(self, board: Board) -> dict[str, Any]:
        """A stand-in: one card of each title in each colour, and a second set if that makes fewer than eight."""
        mix = [[title, disease.name] for title in (SAMPLE, TEAM) for disease in board.diseases]
        return {"bonus_cards": (mix + mix)[: max(8, len(mix))]}

    def configure(self, board: Board, settings: Field) -> Board:
        colours = {disease.name: disease.name for disease in board.diseases}
        for field in settings["bonus_cards"].items(24):
            title, colour = field.items(2, 2)
            self.bonus_mix.append(
                (title.choice({SAMPLE: SAMPLE, TEAM: TEAM}, "card"), colour.choice(colours, "colour"))
            )
        return with_purple(board, self.name, 24)

    def install(self, rules: Rules) -> None:
        rules.untreatable |= 1 << (rules.colour_count - 1)
        rules.add_piece(Vaccines(rules.colour_count - 1))
        rules.add_infection_card(SuperbugMutation())
        rules.add_infection_card(SuperbugMutation())
        add_bonus_cards(rules, self.bonus_mix)

    def on_deal(self, state: State) -> None:
        rules = state.rules
        for index in range(len(rules.setup_infections)):
            if index == 0 or rules.setup_infections[index] != rules.setup_infections[index - 1]:
                city = state.at(INFECTION_DISCARD, index)
                state.change_cubes(city, rules.colour_of[city], -1)
                state.change_cubes(city, purple_of(state), 1)
                sentence = "One of the cubes in {place} is the {colour} Superbug."
                state.tell("cube-replaced", sentence, place=city, colour=purple_of(state), count=1)
        state.push(INFECTION_DISCARD, rules.city_count)
        state.push(INFECTION_DECK, rules.city_count + 1)
        note_infection_order(state, 1)

    def on_infect(self, state: State, place: i64, colour: i64) -> None:
        if state.cause != BY_OTHER:
            add_purple_where_present(state, place, colour)

    def may_share(self, state: State, giver: i64, card: i64) -> bool:
        rules = state.rules
        if card < rules.city_count:
            return False
        sample = rules.cards[card]
        return isinstance(sample, IsolatedDiseaseSample) and sample.colour == rules.colour_of[state.pawn(giver)]

    def cards_showing_cubes(self, state: State, colour: i64, count: i64) -> i64:
        return count + 2 if colour == purple_of(state) else count

    def wins(self, state: State, won: bool) -> bool:
        return won and state.on_board(purple_of(state)) == 0


class SuperbugMutation(InfectionCard):
    name = "Superbug Mutation"
    text = "It does not count towards the rate. The next city gets a purple cube in place of its own colour."

    def resolve(self, state: State) -> None:
        rules = state.rules
        purple = purple_of(state)
        card = self.id
        drawn: i64 = 0
        # Were these two all that is left of the deck, they would come round for ever.
        while card >= rules.city_count and drawn < 4:
            turn_over(state, card)
            if state.is_eradicated(purple):
                state.pop(INFECTION_DISCARD)
                state.tell("infection-card-removed", "With purple eradicated, the card leaves the game.")
            card = take_infection_card(state)
            drawn += 1
        if card >= rules.city_count:
            turn_over(state, card)
        elif card != NONE and _can_convert(state, card):
            turn_over(state, card)
            sentence = "The Superbug strikes {place} instead of {colour}."
            state.tell("effect", sentence, place=card, colour=rules.colour_of[card])
            infect(state, card, purple, 1, BY_INFECTION_CARD)
        else:
            resolve_infection_card(state, card)


def _can_convert(state: State, city: i64) -> bool:
    purple = purple_of(state)
    eradicated = state.is_eradicated(purple) or state.is_eradicated(state.rules.colour_of[city])
    return not eradicated and state.cubes_at(city, purple) == 0


class SuperbugMedic(Medic):
    name = "Superbug Medic"
    aliases: tuple[str, ...] = ("Medic",)
    text = (
        "When you treat, remove every cube of that colour. Cured diseases leave your city for free, and cannot come "
        "back while you are there. Cured purple leaves too, but uses up a dose that you carry."
    )

    def install(self, rules: Rules) -> None:
        self.vaccines = vaccines_of(rules)
        self.vaccines.eager_roles.append(self)

    def clear_city(self, state: State, seat: i64) -> None:
        super().clear_city(state, seat)
        cured = state.is_cured(purple_of(state))
        if cured and state.result == ONGOING and self.vaccines.can_vaccinate(state, seat, state.pawn(seat)):
            self.vaccines.vaccinate(state, seat, state.pawn(seat))
