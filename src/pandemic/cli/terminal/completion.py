"""Help with the line that is being typed: completions on Tab, and a preview of what Enter would do."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from pandemic import IllegalMove, Move
from pandemic.cli.terminal import commands, manual
from pandemic.cli.terminal.answers import by_verb
from pandemic.cli.terminal.session import Session
from pandemic.fields import fold
from pandemic.printing import counted


class MoveCompleter(Completer):
    """Offers one word at a time: the verb, and then each argument that some legal move has there."""

    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor.rpartition(";")[2].lstrip()
        typed = (text.partition(" ")[2].rpartition(",")[2] if " " in text else text).lstrip()
        for word, (ending, note) in self.offers(text).items():
            yield Completion(word + ending, -len(typed), display=word, display_meta=note)

    def offers(self, text: str) -> dict[str, tuple[str, str]]:
        """Each word that could come next, with what must follow it and a note."""
        session = self.session
        grouped = by_verb(session.moves())
        word, space, rest = text.partition(" ")
        if not space:
            words = {verb: (" " * any(m.targets for m in moves), moves[0].title) for verb, moves in grouped.items()}
            for usage, note in commands.usages(session).items():
                words.setdefault(usage.split()[0], (" " * (" " in usage), note))
            return {name: offer for name, offer in words.items() if _starts(name, word)}
        *given, typed = rest.split(",")
        if command := commands.read(session, text)[0]:
            names = {
                "go": session.game.roles if given else sorted(session.scene.places),
                "city": sorted(session.scene.places),
                "seat": [session.game.roles[seat] for seat in session.seats.people],
                "moves": list(grouped),
                "help": list(manual.topics(session.game, commands.usages(session))),
            }
            return {name: ("", "") for name in names.get(command, []) if _starts(name, typed)}
        verbs = [word.lower()] if word.lower() in grouped else [verb for verb in grouped if _starts(verb, word)]
        offers: dict[str, tuple[str, str]] = {}
        for move in (move for verb in verbs for move in grouped[verb]):
            arguments = [target.name for target in move.targets]
            if len(arguments) > len(given) and all(map(_starts, arguments, [*given, typed])):
                if len(arguments) == len(given) + 1:
                    offers[arguments[-1]] = ("", move.label)
                else:
                    offers.setdefault(arguments[len(given)], (", ", ""))
        return dict(sorted(offers.items()))

    def preview(self, line: str) -> str:
        """What the line would do, or how it could go on."""
        session = self.session
        text = line.lstrip()
        if len(commands.parts(session, line)) > 1 or text.rstrip().endswith(";"):
            return "One after another, until one is refused."
        command, rest = commands.read(session, text)
        try:
            if command is None:
                return _described(session.read_move(text))
            if command == "go" and rest:
                route = commands.route(session, rest)
                return f"{'; '.join(map(str, route))} · {counted(sum(move.cost for move in route), 'action')}"
        except IllegalMove as refusal:
            offers = self.offers(text)
            if " " not in text and len(offers) == 1:  # Only one verb starts so: show where it leads.
                offers = self.offers(f"{next(iter(offers))} ")
            return " | ".join(offers) if offers and (command is None or len(offers) > 1) else str(refusal)
        return commands.COMMANDS[command].text


def _starts(name: str, typed: str) -> bool:
    return fold(name).startswith(fold(typed))


def _described(move: Move) -> str:
    notes = [move.label]
    notes += [f"spends {', '.join(move.spends)}"] if move.spends and not move.anytime else []
    notes += ["cannot be undone"] if move.reveals else []
    notes += [move.text] if move.anytime else []
    return " · ".join(notes)
