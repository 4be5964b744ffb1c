"""A game in the protocol's terms. A scene is made from a view, so it holds no secret."""

from typing import Any

from pandemic import Game, Happening, IllegalMove, Move
from pandemic.engine.codes import CARDS
from pandemic.engine.cures import cure_cards
from pandemic.options import LEVELS
from pandemic.server import protocol
from pandemic.summary import Summary

PROCEEDING = ("pass", "continue")


def setup(game: Game) -> protocol.Setup:
    board, rules = game.board, game.rules.engine
    colours = {place.name: place.disease for place in board.places}
    cards = [
        protocol.Card(name=card.name, kind=family.name, disease=colours.get(card.name), text=card.text)
        for card, family in zip(rules.cards, rules.family_of, strict=True)
    ]
    places = [
        protocol.Place(name=p.name, disease=p.disease, position=[p.latitude, p.longitude], hinterlands=not p.is_city)
        for p in board.places
    ]
    diseases = [protocol.Disease(name=d.name, colour=d.colour, shape=d.shape) for d in board.diseases]
    links = [list(link) for link in board.links]
    return protocol.Setup(
        board=protocol.Board(diseases=diseases, places=places, links=links, start=board.start), cards=cards
    )


def headline(game: Game) -> str:
    level = LEVELS[game.setup.epidemics] if game.setup else "From a position"
    return ", ".join([level, *game.rules.expansions, *game.rules.challenges, *game.rules.house_rules])


def decider(game: Game) -> int:
    return next(iter(game.awaited), game.turn)


def scene(game: Game, viewer: int | None, *, in_hindsight: bool = False) -> protocol.Scene:
    """In hindsight, once the game is over, every hand is open."""
    view, summary = game.view(viewer), game.summary()
    if in_hindsight:
        for seen, player in zip(view["players"], game.position()["players"], strict=True):
            seen["hand"] = player["hand"]
    return protocol.Scene(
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
        decks=protocol.Decks(
            player_cards=view["player_deck_size"],
            epidemics_left=summary.epidemics_left,
            player_discard=view["player_discard"],
            infection_cards=view["infection_deck_size"],
            infection_discard=view["infection_discard"],
            layers=view["infection_layers"],
        ),
        result=game.result,
    )


def _player(game: Game, seat: int, seen: dict[str, Any]) -> protocol.Player:
    role = game.state.role(seat)
    return protocol.Player(
        seat=seat,
        role=role.name,
        text=role.text,
        colour=role.pawn_colour,
        initials="".join(word[0] for word in role.name.split()[:2]),
        place=seen["city"],
        hand=seen["hand"],
        hand_size=seen["hand_size"],
    )


def _statuses(view: dict[str, Any], summary: Summary) -> list[protocol.Status]:
    stored = [
        protocol.Status(title="Stored", seat=seat, card=player["stored"])
        for seat, player in enumerate(view["players"])
        if player.get("stored")
    ]
    return stored + [
        protocol.Status(
            title=s.title, text=s.text, lasts=s.lasts, icon=s.key, value=s.value, place=s.place, seat=s.seat
        )
        for s in summary.statuses
    ]


def _disease(game: Game, view: dict[str, Any], summary: Summary, colour: int) -> protocol.DiseaseState:
    name = game.board.diseases[colour].name
    hands = [
        protocol.Progress(seat=seat, held=int(cure_cards(game.state, seat, colour)).bit_count(), needed=needs[name])
        for seat, needs in enumerate(summary.cards_to_cure)
        if view["players"][seat]["hand"] is not None
    ]
    return protocol.DiseaseState(
        name=name,
        cubes_left=summary.supply[name],
        cured=name in view["cured"],
        eradicated=name in view["eradicated"],
        progress=min(hands, key=lambda hand: (hand.needed - hand.held, -hand.held), default=None),
    )


def entry(happening: Happening) -> protocol.Entry:
    return protocol.Entry(
        kind=happening.kind,
        text=happening.text,
        seat=happening.seat,
        place=happening.place,
        origin=happening.origin,
        disease=happening.colour,
        card=happening.card,
        count=happening.count,
    )


def offer(move: Move, scene: protocol.Scene) -> protocol.Offer:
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
        targets=targets,
        cards=cards,
        event=move.title if move.anytime and move.title in cards else None,
        pawn=move.pawn if move.travel else None,
        treats=(scene.players[move.seat].place, targets[0].value) if move.verb == "treat" else None,
    )


def why_not(game: Game, scene: protocol.Scene, settled: set[str | None]) -> dict[str, str]:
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


def proof(game: Game) -> protocol.Proof:
    start = game.after(0).position()
    return protocol.Proof(seed=str(game.seed), player_deck=start["player_deck"], infection_deck=start["infection_deck"])
