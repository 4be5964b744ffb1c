"""For each hook, the short list of the pieces that override it, so that an unused rule costs nothing."""

from typing import Final

from librt.vecs import vec

from pandemic.engine.pieces import Piece


def _users(pieces: list[Piece], hook: str) -> vec[Piece]:
    users = [piece for piece in pieces if getattr(type(piece), hook) is not getattr(Piece, hook)]
    return vec[Piece](sorted(users, key=lambda piece: piece.priority))


class Hooks:
    def __init__(self, pieces: list[Piece]) -> None:
        self.on_deal: Final = _users(pieces, "on_deal")
        self.on_turn_start: Final = _users(pieces, "on_turn_start")
        self.on_turn_end: Final = _users(pieces, "on_turn_end")
        self.before_move: Final = _users(pieces, "before_move")
        self.list_free_moves: Final = _users(pieces, "list_free_moves")
        self.seems_to_have_free_move: Final = _users(pieces, "seems_to_have_free_move")
        self.wins: Final = _users(pieces, "wins")
        self.commanded: Final = _users(pieces, "commanded")
        self.grounds: Final = _users(pieces, "grounds")
        self.keeps_flight_card: Final = _users(pieces, "keeps_flight_card")
        self.on_enter: Final = _users(pieces, "on_enter")
        self.builds_free: Final = _users(pieces, "builds_free")
        self.on_station_removed: Final = _users(pieces, "on_station_removed")
        self.may_share: Final = _users(pieces, "may_share")
        self.hand_limit: Final = _users(pieces, "hand_limit")
        self.cards_to_draw: Final = _users(pieces, "cards_to_draw")
        self.cards_to_cure: Final = _users(pieces, "cards_to_cure")
        self.cards_showing_cubes: Final = _users(pieces, "cards_showing_cubes")
        self.list_cures: Final = _users(pieces, "list_cures")
        self.on_cure: Final = _users(pieces, "on_cure")
        self.cubes_treated: Final = _users(pieces, "cubes_treated")
        self.on_treat: Final = _users(pieces, "on_treat")
        self.cubes_to_add: Final = _users(pieces, "cubes_to_add")
        self.on_infect: Final = _users(pieces, "on_infect")
        self.protects: Final = _users(pieces, "protects")
        self.absorbs: Final = _users(pieces, "absorbs")
        self.cancels_outbreak: Final = _users(pieces, "cancels_outbreak")
        self.outbreak_steps: Final = _users(pieces, "outbreak_steps")
        self.outbreak_spread: Final = _users(pieces, "outbreak_spread")
        self.on_outbreak: Final = _users(pieces, "on_outbreak")
        self.after_incident: Final = _users(pieces, "after_incident")
        self.after_epidemic: Final = _users(pieces, "after_epidemic")
        self.on_infections: Final = _users(pieces, "on_infections")
        self.on_infections_skipped: Final = _users(pieces, "on_infections_skipped")
        self.infection_rate: Final = _users(pieces, "infection_rate")
        self.infection_cards: Final = _users(pieces, "infection_cards")
        self.after_infection_card: Final = _users(pieces, "after_infection_card")
