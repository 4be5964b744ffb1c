from pandemic import Game
from pandemic.coach.reference import topics
from pandemic.engine import catalogue


def test_every_role_card_and_option_is_there_in_the_engines_words():
    listed = {name: text for topic in topics() for name, text in [(topic.title, topic.text), *topic.entries.items()]}
    for purple in ("superbug", "mutation"):
        rules = Game.new(
            expansions=[module.name for module in catalogue.expansions()],
            challenges=[purple, "emergency-events", "hinterlands", "virulent-strain"],
            house_rules=[module.name for module in catalogue.house_rules()],
        ).rules
        assert [name for name, text in rules.texts.items() if listed.get(name) != text and "edition" not in name] == []


def test_a_piece_is_filed_under_the_option_that_brings_it():
    entries = {topic.title: topic.entries for topic in topics()}
    assert "Colonel" in entries["State of Emergency"]
    assert "Quarantine" in entries["Quarantines"] and "Quarantine" not in entries["Superbug"]
    assert "Distribute vaccine" in entries["Superbug"]


def test_a_game_comes_first_with_its_own_roles_options_and_numbers():
    game = Game.new(roles=["Medic", "Scientist"], house_rules=["exposure"], board="quick-world")
    first = topics(game)[0]
    assert list(first.entries) == ["Medic", "Scientist", "Exposure"]
    assert f"A cure takes {game.board.cards_to_cure} cards" in first.text
