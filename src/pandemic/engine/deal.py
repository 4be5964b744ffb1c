"""The set-up. Stored games depend on its every draw: see "Chance" in docs/formats.md."""

from librt.vecs import vec
from mypy_extensions import i64, u64

from pandemic.engine import chance
from pandemic.engine.chance import Stream, below
from pandemic.engine.codes import NONE
from pandemic.engine.cubes import place_at_setup
from pandemic.engine.infections import turn_over
from pandemic.engine.listener import Listener
from pandemic.engine.pieces import AFTER_HANDS, BEFORE_HANDS, ONE_PER_PILE, TWO_PER_PLAYER, Family
from pandemic.engine.rules import Rules
from pandemic.engine.state import INFECTION_DECK, PILE_DUES, PILE_SIZES, PLAYER_DECK, State, empty_state, hand_of
from pandemic.engine.turn import begin_turn


def starting_hand(players: i64) -> i64:
    return 6 - players if players < 4 else i64(2)


def cards_in_game(family: Family, players: i64) -> i64:
    """For a family that is not dealt by piles."""
    count: i64 = len(family.cards)
    return min(count, 2 * players) if family.dealing == TWO_PER_PLAYER else count


def pick(items: vec[i64], count: i64, numbers: Stream) -> vec[i64]:
    """`count` of the items at random, in random order."""
    picked = items[:]
    for index in range(count):
        other = index + below(numbers, index, len(picked) - index)
        picked[index], picked[other] = picked[other], picked[index]
    return picked[:count]


class Dealer:
    """Deals any number of games with the same options."""

    def __init__(self, rules: Rules, roles: list[int], epidemics: i64, first_player: i64) -> None:
        """`roles` has an entry for each seat. A role or first player of NONE is left to the deal."""
        self.rules = rules
        self.roles = vec[i64](roles)
        self.free_roles = vec[i64]([role.id for role in rules.roles if role.id not in roles])
        self.roles_to_deal: i64 = roles.count(NONE)
        self.epidemics = epidemics
        self.first_player = first_player
        self.table = empty_state(rules)
        self.table.players = len(roles)
        self.table.add_station(rules.start)
        for seat in range(len(roles)):
            self.table.set_pawn(seat, rules.start)
        for city in range(rules.city_count):
            self.table.push(INFECTION_DECK, city)
        self._add_families(self.table, BEFORE_HANDS)

    def deal(self, seed_low: u64, seed_high: u64, listener: Listener | None = None) -> State:
        state = self.table.copy()
        state.seed_low = seed_low
        state.seed_high = seed_high
        state.listener = listener
        self._deal_roles(state)
        self._infect_cities(state)
        self._deal_hands(state)
        self._stack_piles(state)
        state.turn = self._first_player(state)
        for piece in self.rules.hooks.on_deal:
            if state.in_force(piece):
                piece.on_deal(state)
        begin_turn(state)
        return state

    def _deal_roles(self, state: State) -> None:
        dealt = pick(self.free_roles, self.roles_to_deal, state.stream(chance.ROLES, 0))
        used: i64 = 0
        for seat in range(state.players):
            role = self.roles[seat]
            if role == NONE:
                role = dealt[used]
                used += 1
            state.set_role(seat, self.rules.roles[role])

    def _infect_cities(self, state: State) -> None:
        state.shuffle(INFECTION_DECK, state.stream(chance.INFECTION_DECK, 0))
        for count in self.rules.setup_infections:
            city = state.pop(INFECTION_DECK)
            turn_over(state, city)
            place_at_setup(state, city, self.rules.colour_of[city], count)

    def _add_families(self, state: State, dealing: i64) -> None:
        for family in self.rules.families:
            if family.dealing == dealing:
                cards = family.cards
                if dealing == TWO_PER_PLAYER:
                    count = cards_in_game(family, state.players)
                    cards = pick(cards, count, state.stream(chance.CARD_CHOICE, family.id))
                for card in cards:
                    state.push(PLAYER_DECK, card)

    def _deal_hands(self, state: State) -> None:
        self._add_families(state, TWO_PER_PLAYER)
        state.shuffle(PLAYER_DECK, state.stream(chance.PLAYER_DECK, 0))
        for seat in range(state.players):
            for _dealt in range(starting_hand(state.players)):
                state.add_to_hand(seat, state.pop(PLAYER_DECK))
        undealt = state.size(PLAYER_DECK)
        self._add_families(state, AFTER_HANDS)
        if state.size(PLAYER_DECK) > undealt:
            state.shuffle(PLAYER_DECK, state.stream(chance.PLAYER_DECK, 1))

    def _stack_piles(self, state: State) -> None:
        undealt = state.size(PLAYER_DECK)
        for pile in range(self.epidemics):
            state.push(PILE_SIZES, (undealt + pile) // self.epidemics)  # The larger piles lie on top.
            state.push(PILE_DUES, 0)
        for family in self.rules.families:
            if family.dealing == ONE_PER_PILE:
                self._hide_in_piles(state, family)

    def _hide_in_piles(self, state: State, family: Family) -> None:
        cards = family.cards
        if not family.repeats:
            cards = pick(cards, self.epidemics, state.stream(chance.CARD_CHOICE, family.id))
        numbers = state.stream(chance.PILES, family.id)
        bottom: i64 = 0
        for pile in range(self.epidemics):
            size = state.at(PILE_SIZES, pile) + 1
            state.insert(PLAYER_DECK, bottom + below(numbers, pile, size), cards[pile % len(cards)])
            state.put(PILE_SIZES, pile, size)
            state.put(PILE_DUES, pile, state.at(PILE_DUES, pile) | family.pile_bit)
            bottom += size

    def _first_player(self, state: State) -> i64:
        if self.first_player != NONE:
            return self.first_player
        if self.rules.lottery_for_first_player:
            return below(state.stream(chance.FIRST_PLAYER, 0), 0, state.players)
        first: i64 = 0
        largest: i64 = 0
        for seat in range(state.players):
            for index in range(state.size(hand_of(seat))):
                card = state.at(hand_of(seat), index)
                if card < self.rules.city_count and self.rules.population[card] > largest:
                    first = seat
                    largest = self.rules.population[card]
        return first
