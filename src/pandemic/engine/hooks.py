"""For each hook, the short list of the pieces that override it, so that an unused rule costs nothing."""

from librt.vecs import vec

from pandemic.engine.pieces import Piece


def _users(pieces: list[Piece], hook: str) -> vec[Piece]:
    users = [piece for piece in pieces if getattr(type(piece), hook) is not getattr(Piece, hook)]
    return vec[Piece](sorted(users, key=lambda piece: piece.priority))


class Hooks:
    def __init__(self, pieces: list[Piece]) -> None:
        self.on_deal = _users(pieces, "on_deal")
        self.on_turn_start = _users(pieces, "on_turn_start")
        self.on_turn_end = _users(pieces, "on_turn_end")
        self.before_move = _users(pieces, "before_move")
        self.list_free_moves = _users(pieces, "list_free_moves")
        self.seems_to_have_free_move = _users(pieces, "seems_to_have_free_move")
        self.wins = _users(pieces, "wins")
        self.commanded = _users(pieces, "commanded")
        self.grounds = _users(pieces, "grounds")
        self.keeps_flight_card = _users(pieces, "keeps_flight_card")
        self.on_enter = _users(pieces, "on_enter")
        self.builds_free = _users(pieces, "builds_free")
        self.on_station_removed = _users(pieces, "on_station_removed")
        self.may_share = _users(pieces, "may_share")
        self.hand_limit = _users(pieces, "hand_limit")
        self.cards_to_draw = _users(pieces, "cards_to_draw")
        self.cards_to_cure = _users(pieces, "cards_to_cure")
        self.cards_showing_cubes = _users(pieces, "cards_showing_cubes")
        self.list_cures = _users(pieces, "list_cures")
        self.on_cure = _users(pieces, "on_cure")
        self.cubes_treated = _users(pieces, "cubes_treated")
        self.on_treat = _users(pieces, "on_treat")
        self.cubes_to_add = _users(pieces, "cubes_to_add")
        self.on_infect = _users(pieces, "on_infect")
        self.protects = _users(pieces, "protects")
        self.absorbs = _users(pieces, "absorbs")
        self.cancels_outbreak = _users(pieces, "cancels_outbreak")
        self.outbreak_steps = _users(pieces, "outbreak_steps")
        self.outbreak_spread = _users(pieces, "outbreak_spread")
        self.on_outbreak = _users(pieces, "on_outbreak")
        self.after_incident = _users(pieces, "after_incident")
        self.after_epidemic = _users(pieces, "after_epidemic")
        self.on_infections = _users(pieces, "on_infections")
        self.on_infections_skipped = _users(pieces, "on_infections_skipped")
        self.infection_rate = _users(pieces, "infection_rate")
        self.infection_cards = _users(pieces, "infection_cards")
        self.after_infection_card = _users(pieces, "after_infection_card")
