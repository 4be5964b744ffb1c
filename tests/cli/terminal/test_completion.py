import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from pandemic.cli.terminal.completion import MoveCompleter
from tests.scenarios import scenario


@pytest.fixture
def completer(sit):
    return MoveCompleter(sit(scenario("Medic in Atlanta: Sao Paulo", "Scientist in Lima: Airlift")))


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("d", ["drive ", "direct ", "decks"]),
        ("drive ", ["drive Chicago", "drive Miami", "drive Washington"]),
        ("DI são p", ["DI Sao Paulo"]),
        ("airlift tok", ["airlift Tokyo, "]),
        ("airlift Lima, ", ["airlift Lima, Medic"]),
        ("pass; he", ["pass; help "]),
        ("go san", ["go San Francisco", "go Santiago"]),
        ("help fore", ["help Forecast"]),
        ("charter ", []),
    ],
)
def test_tab_offers_the_next_word_of_legal_moves(completer, typed, lines):
    found = completer.get_completions(Document(typed), CompleteEvent())
    assert [typed[: len(typed) + offer.start_position] + offer.text for offer in found] == lines


@pytest.mark.parametrize(
    ("typed", "preview"),
    [
        ("di s", "Fly direct to Sao Paulo · spends Sao Paulo"),
        ("dr", "Chicago | Miami | Washington"),
        ("drive Paris", "Paris is not linked to Atlanta"),
        ("go bog", "drive Miami; drive Bogota · 2 actions"),
        ("undo", "Take back a move, unless it revealed something."),
    ],
)
def test_the_hint_says_what_enter_would_do(completer, typed, preview):
    assert completer.preview(typed) == preview


def test_the_hint_warns_of_a_reveal(sit):
    assert MoveCompleter(sit(scenario(actions=0, phase="draw"))).preview("c") == "Continue · cannot be undone"
