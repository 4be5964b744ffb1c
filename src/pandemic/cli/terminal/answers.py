"""What a player may ask about the position."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from pandemic import IllegalMove, Move
from pandemic.cli.terminal.layout import Lines, definitions, flow, padded, prose
from pandemic.cli.terminal.scene import Scene, caption
from pandemic.fields import fold, quote, suggestion
from pandemic.odds import Risk
from pandemic.printing import counted, percent

MOVES_OF_A_VERB = 10  # In the list of all moves. A hand that is over the limit fits.
SAMPLE = 4  # Of a verb that has more.
RISKIEST = 15


def find(typed: str, names: Iterable[str], what: str) -> str:
    """The name that was typed, in full or by its start. Raises IllegalMove."""
    names = list(names)
    if not fold(typed):
        raise IllegalMove(f"Name a {what}")
    starting = [name for name in names if fold(name).startswith(fold(typed))]
    found = [name for name in starting if fold(name) == fold(typed)] or starting
    if len(found) > 1:
        raise IllegalMove(f"{quote(typed)} could be {', '.join(found[:6])}{' and more' * (len(found) > 6)}")
    if not found:
        raise IllegalMove(f"This game has no {what} called {quote(typed)}{suggestion(typed, names)}")
    return found[0]


def by_verb(moves: Iterable[Move]) -> dict[str, list[Move]]:
    grouped: dict[str, list[Move]] = {}
    for move in moves:
        grouped.setdefault(move.verb, []).append(move)
    return grouped


def moves(legal: Sequence[Move], typed: str, width: int) -> Lines:
    grouped = by_verb(legal)
    if not grouped:
        return prose("You have no move now.", width)
    verbs = [find(typed, grouped, "legal move")] if typed else list(grouped)
    lines = []
    for verb in verbs:
        cells = [Text(str(move).removeprefix(verb).strip() or move.label) for move in grouped[verb]]
        if not typed and len(cells) > MOVES_OF_A_VERB:
            cells[SAMPLE:] = [Text(f"{len(cells) - SAMPLE} more (moves {verb})", "dim")]
        elif not grouped[verb][0].targets:
            cells[0] = Text(f"({cells[0].plain})", "dim")
        lines += flow(padded(Text(verb, "bold"), max(map(len, verbs)) + 2), cells, width, " | ")
    return lines


def hands(scene: Scene, width: int) -> Lines:
    """Each hand by colour, with how many cards of it a cure takes."""
    lines = []
    for seat, player in enumerate(scene.players):
        known = player["shown"] if player["hand"] is None else player["hand"]
        size = f"{player.get('hand_size', len(known))} of at most {scene.summary.hand_limits[seat]} cards"
        hidden = " (closed)" if player["hand"] is None else ""
        lines.append(Text.assemble((player["role"], "bold"), f" in {player['city']}: {size}{hidden}"))
        groups = []
        for number, colour in enumerate(scene.diseases):
            if cards := sorted(card for card in known if scene.card_colours[card] == number):
                needed = (
                    "" if colour in scene.view["cured"] else f"{len(cards)}/{scene.summary.cards_to_cure[seat][colour]}"
                )
                groups.append(Text.assemble(scene.cubes(colour), needed, " ", ", ".join(cards)))
        groups += [scene.card(card) for card in known if scene.card_colours[card] < 0]
        lines += flow("  ", groups, width, "   ") if groups else []
    return lines


def city(scene: Scene, typed: str, width: int) -> Lines:
    name = find(typed, scene.places, "city") if typed else scene.players[scene.game.turn]["city"]
    view = scene.view
    facts = [counted(count, f"{colour} cube") for colour, count in view["cubes"].get(name, {}).items()] or ["no cubes"]
    facts += ["a research station"] if name in view["stations"] else []
    facts += [f"the {player['role']}" for player in scene.players if player["city"] == name]
    label = Text.assemble((name, "bold"), " (", scene.disease(scene.places[name].disease), "): ")
    lines = flow(label, facts, width, ", ")
    lines += flow("  Linked to ", map(scene.place, scene.links[name]), width, ", ")
    notes = [f"{caption(status)}: {status.text}" for status in scene.summary.statuses if status.place == name]
    notes += [f"The {p['role']} holds its card." for p in scene.players if name in (p["hand"] or p.get("shown", []))]
    notes += ["Its Player card is discarded."] if name in view["player_discard"] else []
    notes += ["Its Infection card is in the discard pile."] if name in view["infection_discard"] else []
    notes += ["Its Infection card is out of the game."] if name in view["infection_removed"] else []
    if not scene.game.result:
        risk = scene.risks[name]
        notes.append(f"This turn: {percent(risk.drawn)} to be drawn, {percent(risk.outbreak)} to have an outbreak.")
    return lines + prose(" ".join(notes), width, "  ")


def odds(scene: Scene, width: int) -> Lines:
    risks = scene.risks
    ranked = sorted((name for name in risks if any(risks[name])), key=lambda name: _danger(risks[name]), reverse=True)
    places = [scene.place(name, pawns=False) for name in ranked[:RISKIEST]]
    room = max((place.cell_len for place in places), default=0) + 2
    epidemic = percent(scene.summary.epidemic_chance)
    lines = prose(f"An Epidemic at the next draw: {epidemic}. If nobody does anything more this turn:", width)
    if not ranked:
        return lines + prose("No city is infected.", width, "  ")
    lines.append(Text(f"  {'':{room}}{'drawn':>6}{'outbreak':>10}", "dim"))
    for name, place in zip(ranked, places, strict=False):
        figures = f"{percent(risks[name].drawn):>6}{percent(risks[name].outbreak):>10}"
        lines.append(Text.assemble("  ", padded(place, room), figures))
    if rest := ranked[RISKIEST:]:
        most = percent(max(risks[name].drawn for name in rest))
        lines += prose(
            Text(f"{len(rest)} more, none drawn with more than {most}. Ask with: city NAME", "dim"), width, "  "
        )
    return lines


def _danger(risk: Risk) -> tuple[int, float]:
    return int(risk.outbreak * 100), risk.drawn


def decks(scene: Scene, width: int) -> Lines:
    """The discard piles, and what everyone knows of the two decks."""
    view = scene.view
    piles = [f"{p['size']} ({', '.join(p['holds']) or 'clear'})" for p in view["player_piles"]]
    entries = [
        ("Player deck", counted(view["player_deck_size"], "card")),
        ("  on top", ", ".join(view["player_deck_top"])),
    ]
    entries += [("  piles from the top", ", ".join(piles)), ("  discarded", ", ".join(view["player_discard"]))]
    entries += [("  out of the game", ", ".join(view["removed"]))]
    entries += [("Infection deck", counted(view["infection_deck_size"], "card"))]
    for depth, layer in enumerate(view["infection_layers"]):
        entries.append(("  then" if depth else "  on top", ", ".join(layer) + " (in any order)" * (len(layer) > 1)))
    entries += [("  discarded", ", ".join(view["infection_discard"]))]
    entries += [("  out of the game", ", ".join(view["infection_removed"]))]
    return definitions([entry for entry in entries if entry[1]], width)


def effects(scene: Scene, width: int) -> Lines:
    """Every marker and standing effect, with what it does and until when."""
    where: dict[tuple[str, str], list[str]] = {}
    for status in scene.summary.statuses:
        owner = None if status.seat is None else scene.players[status.seat]["role"]
        parts = [str(part) for part in (status.place, owner, status.colour, status.value) if part is not None]
        title, parts = (caption(status), []) if parts == [str(status.value)] else (status.title, parts)
        said = not status.lasts or status.lasts.lower() in status.text.lower()
        text = status.text if said else f"{status.text} It lasts {status.lasts}."
        where.setdefault((title, text), []).extend([" ".join(parts)] if parts else [])
    entries = [(title, f"{', '.join(spots)}. {text}" if spots else text) for (title, text), spots in where.items()]
    return definitions(entries, width) or prose("No marker or standing effect is in play.", width)
