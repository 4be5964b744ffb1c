"""A game in the protocol's terms. A scene is made from a view, so it holds no secret."""

from collections import OrderedDict
from typing import Any

from pandemic import Game, Happening, IllegalMove, Move
from pandemic.engine.codes import CARDS, NONE
from pandemic.engine.cures import cards_showing_cubes, cure_cards, infected_cards
from pandemic.engine.events import Event
from pandemic.engine.pieces import Module
from pandemic.options import LEVELS
from pandemic.server import protocol, scenes
from pandemic.summary import Summary

PROCEEDING = ("pass", "continue")
OFFERS_KEPT = 10_000

_offers: OrderedDict[object, protocol.Offer] = OrderedDict()


def setup(game: Game) -> scenes.Setup:
    board, rules = game.board, game.rules.engine
    places = [
        scenes.Place(name=p.name, disease=p.disease, position=[p.latitude, p.longitude], hinterlands=not p.is_city)
        for p in board.places
    ]
    diseases = [scenes.Disease(name=d.name, colour=d.colour, shape=d.shape) for d in board.diseases]
    links = [list(link) for link in board.links]
    modules = _modules(game, *game.rules.challenges, *game.rules.house_rules)
    words = {word: text for verb in rules.verbs for word, text in zip(verb.words, verb.word_texts, strict=False)}
    return scenes.Setup(
        board=scenes.Board(diseases=diseases, places=places, links=links, start=board.start),
        cards=_cards(game),
        options=[scenes.Choice(value=module.name, label=module.title, text=module.text) for module in modules],
        verbs={verb.name: verb.text for verb in rules.verbs},
        texts=words | {role.name: role.text for role in rules.roles},
    )


def _modules(game: Game, *names: str) -> list[Module]:
    return [piece for piece in game.rules.engine.pieces if isinstance(piece, Module) and piece.name in names]


def _cards(game: Game) -> list[scenes.Card]:
    rules = game.rules.engine
    cards = []
    for card, family in zip(rules.cards, rules.family_of, strict=True):
        colour = rules.colour_of[card.id] if family is rules.cities else card.colour
        strikes = not family.held and family is not rules.epidemics
        kind = "event" if isinstance(card, Event) else "emergency" if strikes else family.name
        disease = None if colour == NONE else rules.colours[colour]
        cards.append(scenes.Card(name=card.name, kind=kind, disease=disease, text=card.text))
    special = {card.name: card.text for card in rules.special_infection_cards}
    return cards + [scenes.Card(name=name, kind="infection", disease=None, text=special[name]) for name in special]


def headline(game: Game) -> str:
    level = LEVELS[game.setup.epidemics] if game.setup else "From a position"
    modules = _modules(game, *game.rules.expansions, *game.rules.challenges, *game.rules.house_rules)
    return ", ".join([level, *(module.title for module in modules)])


def decider(game: Game) -> int:
    return next(iter(game.awaited), game.turn)


def scene(game: Game, viewer: int | None, *, in_hindsight: bool = False) -> scenes.Scene:
    """In hindsight, once the game is over, every hand is open."""
    view, summary = game.view(viewer), game.summary()
    if in_hindsight:
        for seen, player in zip(view["players"], game.position()["players"], strict=True):
            seen["hand"] = player["hand"]
    return scenes.Scene(
        players=[_player(game, seat, player) for seat, player in enumerate(view["players"])],
        turn=game.turn,
        decider=decider(game),
        phase=view["phase"],
        prompt=summary.prompt,
        actions=view["actions"],
        cubes=view["cubes"],
        stations=view["stations"],
        statuses=_statuses(view, summary),
        diseases=[_disease(game, view, summary, colour) for colour in range(len(game.board.diseases))],
        outbreaks=view["outbreaks"],
        outbreak_limit=game.board.outbreak_limit,
        rate=summary.infection_rate,
        rates=list(game.board.rates),
        rate_step=summary.rate_marker,
        turns_left=summary.turns_left,
        epidemic_chance=summary.epidemic_chance,
        decks=scenes.Decks(
            player_cards=view["player_deck_size"],
            epidemics_left=summary.epidemics_left,
            player_top=view["player_deck_top"],
            piles=view["player_piles"] or [],
            player_discard=view["player_discard"],
            removed=view["infection_removed"],
            infection_cards=view["infection_deck_size"],
            infection_discard=view["infection_discard"],
            layers=view["infection_layers"],
        ),
        result=game.result,
    )


def initials(role: str) -> str:
    return "".join(word[0] for word in role.split()[:2])


def _player(game: Game, seat: int, seen: dict[str, Any]) -> scenes.Player:
    role = game.state.role(seat)
    return scenes.Player(
        seat=seat,
        role=role.name,
        text=role.text,
        colour=role.pawn_colour,
        initials=initials(role.name),
        place=seen["city"],
        hand=seen["hand"],
        hand_size=seen["hand_size"],
    )


def _statuses(view: dict[str, Any], summary: Summary) -> list[scenes.Status]:
    stored = [
        scenes.Status(title="Stored", seat=seat, card=player["stored"])
        for seat, player in enumerate(view["players"])
        if player.get("stored")
    ]
    return stored + [
        scenes.Status(
            title=s.title,
            text=s.text,
            lasts=s.lasts,
            icon=s.key,
            value=s.value,
            place=s.place,
            seat=s.seat,
            disease=s.colour,
        )
        for s in summary.statuses
    ]


def _disease(game: Game, view: dict[str, Any], summary: Summary, colour: int) -> scenes.DiseaseState:
    name = game.board.diseases[colour].name
    hands = [
        scenes.Progress(seat=seat, held=_held(game, seat, colour, needs[name]), needed=needs[name])
        for seat, needs in enumerate(summary.cards_to_cure)
        if view["players"][seat]["hand"] is not None
    ]
    return scenes.DiseaseState(
        name=name,
        cubes_left=summary.supply[name],
        cured=name in view["cured"],
        eradicated=name in view["eradicated"],
        progress=min(hands, key=lambda hand: (hand.needed - hand.held, -hand.held), default=None),
    )


def _held(game: Game, seat: int, colour: int, needed: int) -> int:
    """A place in the cure that only an infected city's card can fill stays empty without one."""
    showing = int(infected_cards(game.state, seat, colour)).bit_count()
    lacking = max(0, cards_showing_cubes(game.state, colour) - showing)
    return min(int(cure_cards(game.state, seat, colour)).bit_count(), needed - lacking)


def entry(happening: Happening) -> scenes.Entry:
    return scenes.Entry(
        kind=happening.kind,
        text=happening.text,
        seat=happening.seat,
        place=happening.place,
        origin=happening.origin,
        disease=happening.colour,
        card=happening.name if happening.kind == "infection-card" else happening.card,
        count=happening.count,
    )


def offer(move: Move, scene: scenes.Scene) -> protocol.Offer:
    """The same few thousand come up at every table, so they are kept, and must not be changed."""
    where = scene.players[move.seat].place if move.verb == "treat" else None
    key = (move.state.rules, move.code, str(move), where, *move.spends)
    if key not in _offers:
        if len(_offers) >= OFFERS_KEPT:
            _offers.popitem(last=False)
        _offers[key] = _offer(move, scene)
    return _offers[key]


def _offer(move: Move, scene: scenes.Scene) -> protocol.Offer:
    seats = {player.role: str(player.seat) for player in scene.players}
    has_set = CARDS in move.state.rules.verb_of(move.code).arguments
    targets = [
        protocol.Target(
            kind=kind, value=seats[name] if kind == "seat" else name, in_set=has_set and kind == "card" and index > 0
        )
        for index, (kind, name) in enumerate(move.targets)
    ]
    cards = move.spends
    return protocol.Offer(
        move=str(move),
        seat=move.seat,
        verb=move.verb,
        title=move.title,
        label=move.label,
        cost=move.cost,
        anytime=move.anytime,
        targets=targets,
        cards=cards,
        event=move.title if move.anytime and move.title in cards else None,
        pawn=move.pawn if move.travel else None,
        treats=(scene.players[move.seat].place, targets[0].value) if move.verb == "treat" else None,
    )


def why_not(game: Game, scene: scenes.Scene, settled: set[str | None]) -> dict[str, str]:
    """Why each event in sight but the `settled` ones is not on offer, in the engine's words."""
    in_sight = {card for player in scene.players for card in player.hand or ()} | {s.card for s in scene.statuses}
    idle = in_sight - settled
    reasons = {}
    for event in game.rules.engine.event_cards:
        if event.name in idle:
            try:
                game.parse(event.verb(game.state).name)
            except IllegalMove as refusal:
                reasons[event.name] = str(refusal)
    return reasons


def proof(game: Game) -> scenes.Proof:
    start = game.after(0).position()
    return scenes.Proof(seed=str(game.seed), player_deck=start["player_deck"], infection_deck=start["infection_deck"])
