"""The expansions, the house rules and users' own pieces, played by clicking."""

import pytest
from playwright.sync_api import expect

from pandemic import Game
from tests.browser import tables
from tests.browser.clicking import click_through
from tests.browser.looks import cut_off, violations
from tests.browser.screen import LAPTOP, PHONE
from tests.engine.boxes import BLUES, BOXES, HOUSE_RULES, play, rolling, table
from tests.test_plugins import recipe  # noqa: F401
from tests.test_plugins import table as courier_table

STORIES = {}


def story(tell):
    """`tell` gives a position and a script. Between them, the stories use every verb that the base game lacks."""
    STORIES[tell.__name__] = tell
    return tell


def click_out(screen, tell):
    game, script = tell()
    meant = play(game.copy(), script)
    click_through(screen, game, meant.history())
    assert screen.game.position() == meant.position()


def marker(screen, place):
    return screen.page.locator(f'[data-place="{place}"] [data-marker]:not([data-marker=station])')


def strip(screen):
    return screen.page.get_by_role("region", name="In play")


@story
def superbug():
    game = table(
        "superbug",
        "Pharmacist in Atlanta: Miami, Tokyo, Essen, Lagos, Cairo, Blue Isolated Disease Sample, Lima",
        "Researcher in Atlanta: Red Regional Response Team",
        cubes={"purple": "Miami 2, Tokyo 1, Lima 1", "blue": "Paris 3", "yellow": "Lima 2"},
        stations=["Atlanta", "Osaka"],
        cured=["blue", "yellow", "black", "red"],
        draw="Milan, Delhi",
        infect="Paris, Essen",
        quarantines={"Paris": 2},
    )
    script = """dispense Paris, blue; remote-treat Lima, yellow; quarantine;
        cure purple, Miami, Tokyo, Essen, Lagos, Cairo; end;
        regional-response Osaka, Red Regional Response Team; factory; end"""
    return game, script


@story
def vaccination():
    game = table(
        "superbug",
        "Pharmacist in Lima: Tokyo",
        "Researcher in Atlanta",
        cubes={"purple": "Lima 2, Tokyo 1"},
        cured=["blue", "yellow", "black", "red", "purple"],
        factories={"Lima": 4},
    )
    return game, "collect 3; return-doses 1, Pharmacist; remote-vaccinate Tokyo; vaccinate"


@story
def short_of_doses():
    factories = {"Atlanta": 12, "Miami": 11}
    game = table("superbug", cubes={"purple": "Lima 1"}, cured=["purple"], factories=factories, stations=["Cairo"])
    return game, "pass; until production; produce Miami"


@story
def hinterlands():
    game = table(
        "hinterlands quarantines",
        "Veterinarian in Atlanta: Local Initiative",
        "Colonel in Lima: Tokyo",
        cubes={"red": "Red Hinterlands 2"},
        quarantines=dict.fromkeys(["Paris", "Essen", "Milan", "Cairo", "Delhi"], 1),
        seed=rolling("red", "blank"),
    )
    script = """field-trip Red Hinterlands; treat red; local-initiative Sydney; end;
        remote-quarantine Osaka, Tokyo, Paris; quarantine Essen; end"""
    return game, script


@story
def emergencies():
    game = table(
        "emergency-events",
        "First Responder in Lima: Emergency Response",
        "Medic in Paris",
        cubes={"black": "Madrid 3, Milan 3"},
        draw="Limited Options, Disease Zones Expand, Epidemic, Essen",
        bottom="Tokyo",
    )
    script = """deploy Atlanta; pass; until order; resolve Disease Zones Expand; until outbreak-order; break-out Milan;
        until actions; pass; until response; respond Tokyo, red; emergency-response Tokyo, Medic, red"""
    return game, script


@story
def events():
    game = table(
        "",
        "Scientist in Lima: Emergency Conference, Sample Delivery, Resource Planning, Advance Team, Tokyo, Delhi",
        "Medic in Paris: Infection Rumor",
        "Researcher in Cairo",
        draw="Essen, Milan, London, Madrid",
    )
    script = """advance-team; emergency-conference Scientist; attend Medic; stay Researcher;
        sample-delivery Scientist; deliver Tokyo, Researcher; resource-planning; next Milan; next Essen; next London;
        pass; until infect; infection-rumor; dismiss Manila"""
    return game, script


@story
def brink_events():
    hand = "Borrowed Time, Commercial Travel Ban, Mobile Hospital, Remote Treatment, Special Orders, Sample Delivery"
    game = table(
        "",
        f"Scientist in Atlanta: {hand}, Lima",
        "Medic in Paris: New Assignment, Re-examined Research",
        cubes={"yellow": "Miami 2", "blue": "Miami 1, Essen 2"},
        player_discard=["Tokyo", "Cairo"],
    )
    script = """borrowed-time; commercial-travel-ban; mobile-hospital; drive Miami; hospital yellow;
        remote-treatment; remove Essen, blue; remove Miami, blue; special-orders Medic; drive Milan, Medic;
        re-examined-research Medic, Cairo; new-assignment Medic, Generalist; sample-delivery Scientist; keep-cards"""
    return game, script


@story
def virulent_strain():
    game = table(
        "virulent-strain",
        "Field Operative in Atlanta: Essen, London, Madrid, Rapid Vaccine Deployment",
        "Epidemiologist in Atlanta",
        cubes={"blue": "Atlanta 2, Chicago 2", "black": "Cairo 3, Delhi 3"},
        samples={"blue": 2, "red": 2},
        draw="Slippery Slope, Paris",
        bottom="Lima",
    )
    script = """sample blue; return-samples 1, red; sample-cure blue, Essen, London, Madrid;
        rapid-vaccine-deployment; remove Chicago, blue; done; end; consult Paris, Field Operative"""
    return game, script


@story
def mutation():
    game = table(
        "mutation",
        f"Archivist in Atlanta: {BLUES}",
        "Troubleshooter in Lima",
        cubes={"purple": "Paris 2, Atlanta 2"},
        player_discard=["Atlanta"],
        draw="The Mutation Spreads, The Mutation Intensifies",
    )
    script = """retrieve; treat purple; cure purple, Atlanta, Essen, London, Madrid, Paris;
        pass; until order; resolve The Mutation Intensifies; until actions"""
    return game, script


@story
def house_rules():
    game = table(
        " ".join(HOUSE_RULES),
        "Scientist in Atlanta: Lima, Paris",
        "Medic in Cairo",
        cubes={"black": "Cairo 3", "red": "Osaka 3"},
        calm_turns={"Osaka": 1},
        infect="Cairo, Osaka",
    )
    return game, "upgrade airport, Paris; airport Tokyo; end"


def test_the_stories_use_every_new_verb():
    def verbs(**options):
        return {verb.name for verb in Game.new(seed=0, **options).rules.engine.verbs}

    challenges = ["superbug", "hinterlands", "emergency-events", "virulent-strain"]
    new = verbs(expansions=BOXES, challenges=challenges, house_rules=HOUSE_RULES) - verbs()
    used = {move.verb for tell in STORIES.values() for move in play(*tell()).history()}
    assert new - used == set()


@pytest.mark.parametrize("tell", [events, brink_events, short_of_doses])
def test_choices(screen, tell):
    click_out(screen, tell)


def test_the_superbug_is_cured(screen):
    click_out(screen, superbug)
    expect(screen.page.locator("header li").last).to_contain_text("Cured")
    expect(marker(screen, "Paris")).to_contain_text("Stops one more attempt")
    expect(marker(screen, "Osaka")).to_contain_text("Vaccine factory (2)")
    expect(strip(screen)).to_contain_text("Doses in the supply 19")


def test_a_superbug_game_is_won(screen):
    click_out(screen, vaccination)
    expect(screen.dialog.get_by_role("heading", name="The world is saved")).to_be_visible()


def test_hinterlands_and_quarantines(screen):
    click_out(screen, hinterlands)
    expect(screen.log).to_contain_text("The Hinterlands die shows red.")
    expect(screen.page.locator("[data-die]")).to_be_attached()
    expect(strip(screen)).to_contain_text("Quarantine markers left 0")


def test_emergency_events(screen):
    click_out(screen, emergencies)
    expect(strip(screen)).to_contain_text("until the next Emergency Event")
    screen.press(screen.button("Limited Options", strip(screen)))
    expect(screen.dialog).to_contain_text(screen.game.rules.texts["Limited Options"])
    assert violations(screen) == []


def test_the_virulent_strain(screen):
    click_out(screen, virulent_strain)
    expect(screen.page.locator("header li").filter(has_text="Virulent Strain")).to_contain_text("black cubes")
    expect(strip(screen)).to_contain_text("Slippery Slope")
    expect(screen.button("Samples red 1", screen.seats)).to_be_visible()


def test_mutation(screen):
    click_out(screen, mutation)
    expect(screen.page.locator("[data-cubes=purple]")).to_have_count(5)


def test_a_purple_cure_is_not_shown_as_ready_without_its_infected_cities(screen):
    screen.open(table("superbug", f"Researcher in Lima: {BLUES}", "Colonel in Lima", cubes={"purple": "Paris 1"}))
    expect(screen.page.locator("header li").last).to_contain_text("holds 4 of the 5 cards")


def test_the_house_rules(screen):
    click_out(screen, house_rules)
    expect(screen.log).to_contain_text("Breathing room spares Osaka")
    expect(marker(screen, "Atlanta")).to_contain_text("Airport")
    expect(marker(screen, "Cairo")).to_contain_text("Breathing room")
    screen.press(screen.button("Exposed", screen.seats))
    expect(screen.dialog).to_contain_text("role")


def test_a_users_own_role_and_event(screen, recipe):  # noqa: F811
    click_out(screen, lambda: (courier_table(), "post Paris, Medic; cleanup Cairo; scrub black"))
    screen.page.goto("/")
    screen.choose("Set up a game")
    screen.page.get_by_label("Cleanup").check()
    screen.page.get_by_role("combobox", name="Player 1").select_option("Courier")
    screen.choose("Start the game")
    assert (screen.ready().game.roles[0], screen.game.rules.pieces) == ("Courier", ("Cleanup", "Courier"))


def test_an_emergency_is_an_occasion_that_axe_passes(screen):
    screen.open(tables.emergencies())
    screen.page.evaluate("addEventListener('animationstart', (event) => event.target.getAnimations()[0]?.pause())")
    screen.act("End turn")
    expect(screen.page.locator("[data-occasion=emergency]")).to_contain_text("gets a cube every turn")
    expect(screen.page.locator("[data-die=red]")).to_be_visible()
    assert violations(screen) == []


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_six_hands_five_cures_and_all_the_buttons_fit(open_screen, device):
    screen = open_screen(device)
    for game in tables.wide_world(), tables.superbug():
        screen.open(game)
        for part in screen.seats, screen.dock:
            assert cut_off(part.locator("button")) == []
        assert cut_off(screen.page.locator("header li")) == []
    assert violations(screen) == []
