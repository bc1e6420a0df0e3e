"""Nothing is clipped, nameless or read as markup, on any screen and at any phase."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from gui.fight_header import FightHeader
from gui.garde.round.actions import ActionButton
from gui.language import LANGUAGES, tr
from gui.widgets.avatar import likeness
from gui.widgets.button import Button
from gui.widgets.dots import Rating
from gui.widgets.tile import Tile
from gui.wording import word
from model import apply, new_campaign
from model.campaign import Persona, Temperament
from model.campaign_commands import Describe, RenameCampaign, SetSide
from model.garde.fight import Deed
from model.garde.skills import skill_term
from model.roster import AddCharacter
from model.rulesets import RULESETS
from tests.gui.affrontement import GameMaster
from tests.gui.driver import items_of, plain, settle, title_of
from tests.gui.garde.master import GameMaster as GardeMaster
from tests.gui.inspection import access_faults, layout_faults, markup_faults

MARKUP = "<b>Bob & Co"
LONG = "Marie-Wilhelmine de Montmorency-Waldheim"


def renamed_demo(name, language="en", rules="affrontement"):
    state = new_campaign(rules, demo=True, language=language)
    commands = [RenameCampaign(name=name)]
    for number, persona in enumerate(state.all(Persona)):
        own = f"{name[:-1]}{number}" if number else name
        commands += [Describe(character=persona.id, name=own, concept=name)]
        commands += [SetSide(character=persona.id, side=f"{name[:-1]}{persona.side}")]
    for command in commands:
        state = apply(state, command).state
    return state


def tour(gm):
    """Stops at each thing that the window can show."""
    for number, screen in ((2, "characters"), (3, "gear"), (4, "rules"), (1, "announcement")):
        gm.press(f"Ctrl+{number}")
        yield screen
    gm.click(gm.on_sheet(tr("Wits")))
    gm.click(gm.on_sheet(tr("Roll")))
    yield "a roll from the sheet"
    gm.announce(gm.names[0], tr("Wits"), tr("Break free"))
    yield "a refusal"
    gm.click(tr("We draw real cards"))
    for phase in ("dice", "allocation", "a real card", "narration", "second turn"):
        gm.click(gm.table.turn.header.primary)
        yield phase
    gm.choose(tr("Maps"), tr("Play without the board"))
    yield "no board"
    gm.click(tr("End the fight"))
    yield "summary"
    gm.press("Return")
    yield "muster"
    gm.choose(tr("Menu"), tr("Close the campaign"))
    yield "welcome"


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)], ids=str)
@pytest.mark.parametrize("language", LANGUAGES)
def test_long_names_break_no_layout_and_every_control_has_a_name(drive, language, size):
    assert len(LONG) == 40
    gm = drive(GameMaster, size=size)
    gm.choose("Menu", LANGUAGES[language])
    gm.load(renamed_demo(LONG, language))
    faults = {}
    for stop in tour(gm):
        assert gm.window.size().toTuple() == size
        if found := layout_faults(gm.window) + access_faults(gm.window):
            faults[stop] = found
    assert faults == {}


def garde_tour(gm):
    """Stops in the opening and in each state that waits for the game master."""
    for number, screen in ((2, "characters"), (3, "gear"), (4, "rules"), (1, "opening")):
        gm.press(f"Ctrl+{number}")
        yield screen
    gm.click(gm.on_sheet(word(skill_term("dodge"))))
    gm.click(gm.on_sheet(tr("Roll")))
    yield "a test from the sheet"
    gm.press("Return")
    yield "a turn"
    gm.click(gm.action(word(Deed.FEINT)))
    yield "a feint"
    gm.press("Ctrl+Z", "Return")
    yield "an attack"
    gm.type("5 5 5 5 5 5 5 1\n")
    yield "a spread"
    gm.press("Return")
    yield "an outcome"
    gm.press("Ctrl+Z", "Ctrl+Z")
    gm.click(tr("Engage"))
    yield "a refusal"
    gm.press("Ctrl+Return")
    yield "an exchange"
    gm.type("=5\n=1\n")
    assert gm.scene.engagement(gm.id_of(gm.names[0]))
    yield "an engagement"
    while not gm.scene.waiting or gm.scene.engagement(gm.id_of(gm.names[0])):
        gm.press("Return")
        yield f"after {gm.log[-1]}"
    gm.press("Return")
    gm.choose(tr("Maps"), tr("Play without the board"))
    yield "no board"
    gm.click(tr("End the fight"))
    yield "summary"
    gm.press("Return")
    yield "muster"


@pytest.mark.parametrize("name", [LONG, MARKUP], ids=["long", "markup"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_odd_names_break_no_garde_layout_and_every_control_has_a_name(drive, language, name):
    gm = drive(GardeMaster, size=(1366, 768))
    gm.choose("Menu", LANGUAGES[language])
    gm.load(renamed_demo(name, language, "garde"))
    faults = {}
    for stop in garde_tour(gm):
        assert gm.window.size().toTuple() == (1366, 768)
        cut = [button.label for button in gm.widgets(kind=ActionButton) if button.is_cut]
        cut = [label for label in cut if name[:-1] not in label]
        if found := layout_faults(gm.window) + access_faults(gm.window) + markup_faults(gm.window) + cut:
            faults[stop] = found
    assert faults == {}


def workshop_tour(gm, name):
    """Stops at each step of creation, within the rules and then past them, and at what prepares a game."""
    gm.press("Ctrl+2")
    gm.choose(tr("More for this character"), tr("Keep in the bestiary"))
    gm.click(tr("Bestiary"))
    yield "bestiary", QApplication.activeModalWidget()
    gm.press("Escape")
    gm.click(tr("Guided creation"))
    gm.type(f"{name[:-1]}!")
    creation = gm.window.view.current
    gm.click(tr("At random"))
    for within_rules in (True, False):
        for index, step in enumerate(creation.steps):
            creation.open_step(index)
            settle()
            yield f"{step.title}, {within_rules=}", gm.window
            if within_rules:
                for rating in gm.widgets(step, Rating)[:4]:
                    rating.wanted.emit(12)
    gm.click(tr("Accept and finish"))
    yield "editor", gm.window
    gm.click(tr("Experience"))
    gm.press("Return")
    yield "experience", gm.window
    gm.press("Ctrl+1")
    gm.click(tr("End the fight"))
    gm.press("Return")
    for _ in range(3):
        gm.click(tr("Prepare an encounter…"))
        gm.press("Ctrl+A")
        gm.type(f"{name}\n")
    yield "prepared encounters", gm.window


@pytest.mark.parametrize(
    ("language", "name", "size"),
    [("fr", LONG, (1366, 768)), ("en", MARKUP, (1366, 768)), ("fr", LONG, (1120, 620))],
    ids=["long", "markup", "small"],
)
@pytest.mark.parametrize("rules", RULESETS)
def test_creation_experience_and_the_bestiary_are_never_clipped(drive, rules, language, name, size):
    gm = drive(size=size)
    gm.choose("Menu", LANGUAGES[language])
    gm.load(renamed_demo(name, language, rules))
    faults = {}
    for stop, window in workshop_tour(gm, name):
        assert gm.window.size().toTuple() == size
        cut = [tile.label for tile in gm.widgets(window, Tile) if tile.is_cut]
        if found := layout_faults(window) + access_faults(window) + markup_faults(window) + cut:
            faults[stop] = found
    assert faults == {}


def test_a_name_like_markup_stays_text(gm):
    gm.load(renamed_demo(MARKUP))
    assert gm.tooltip(gm.board, gm.board.centre_of(gm.id_of(MARKUP))).startswith(MARKUP)
    gm.click(gm.in_row(gm.names[3], "Target"))
    assert MARKUP in map(title_of, items_of(gm.menu))
    gm.pick(MARKUP)
    assert gm.undo_text == f"Undo: announce for {gm.names[3]}"
    for stop in tour(gm):
        assert markup_faults(gm.window) == []
        tips = [plain(widget.toolTip()) for widget in QApplication.allWidgets()]
        assert [tip for tip in tips if tip.count("Bob") != tip.count("<b>Bob & C")] == []
        if stop == "a refusal":
            assert gm.notice == f"Nobody is holding {MARKUP}."
        if stop == "narration":
            assert any(line.startswith(f"{MARKUP}: ") for line in gm.log)


@pytest.mark.parametrize("enters", [0, 2], ids=["announcement", "adaptation"])
def test_tab_goes_down_the_rows_in_the_order_shown(demo, enters):
    demo.press(*["Return"] * enters)
    rows, visited = list(demo.table.turn.rows.values()), []
    demo.tab_to(demo.board)
    for _ in demo.widgets():
        demo.press("Tab")
        if demo.board.hasFocus():
            break
        focus = demo.window.focusWidget()
        visited += [
            (n, focus.mapTo(row, focus.rect().center()).x())
            for n, row in enumerate(rows)
            if row.isAncestorOf(focus)
        ]
    assert demo.board.hasFocus()
    assert {n for n, _ in visited} == set(range(6))
    assert visited == sorted(visited)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", RULESETS)
def test_the_fight_header_fits_the_narrowest_window(drive, rules, language):
    gm = drive(size=(1120, 620))
    gm.choose("Menu", LANGUAGES[language])
    gm.load(new_campaign(rules, demo=True, language=language))
    [header] = gm.widgets(kind=FightHeader)
    for _ in range(8):
        assert [button.label for button in gm.widgets(header, Button) if button.is_cut] == []
        gm.press("Return")


@pytest.mark.parametrize("rules", RULESETS)
def test_a_temperament_is_set_on_the_sheet(drive, rules):
    gm = drive()
    gm.load(new_campaign(rules))
    gm.press("Ctrl+2")
    gm.click("New opponent")
    gm.choose("Temperament", "Brute")
    assert gm.state.all(Persona)[0].temperament is Temperament.BRUTE
    assert "Temperament: Brute" in gm.texts()
    gm.press("Ctrl+Z")
    assert "Temperament: Balanced" in gm.texts()


def test_two_bands_of_one_side_have_tokens_that_differ(drive):
    gm = drive()
    gm.load(new_campaign("garde"))
    for name in ("Brigand 1", "Brigand 12", "Braconnier 1", "Loup 1", "Brune"):
        gm.document.submit(AddCharacter(name=name))
    marks = [likeness(gm.document, gm.id_of(name)).initials for name in gm.names]
    assert marks == ["Bi1", "Bi12", "Ba1", "L1", "Br"]


def test_the_summary_shows_a_long_name_whole(drive):
    gm = drive(size=(1366, 768))
    gm.load(renamed_demo(LONG, rules="garde"))
    gm.click("End the fight")
    [name] = [label for label in gm.widgets(gm.table.round.summary, QLabel) if label.text() == LONG]
    assert name.width() >= name.fontMetrics().horizontalAdvance(LONG)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_opening_shows_each_skills_figure_on_a_scaled_up_display(drive, language):
    gm = drive(size=(1280, 720))
    gm.choose("Menu", LANGUAGES[language])
    gm.load(new_campaign("garde", demo=True, language=language))
    assert gm.table.round.lines
    cut = {button.label for button in gm.widgets(gm.table.round, Button) if button.is_cut}
    assert cut - set(gm.names) == set()


def test_no_garde_action_is_cut_in_the_narrowest_window(drive):
    gm = drive(GardeMaster, size=(1120, 620))
    gm.choose("Menu", LANGUAGES["fr"])
    gm.load(new_campaign("garde", demo=True, language="fr", seed=2))
    for _ in range(25):
        gm.press("Return")
        assert [button.label for button in gm.widgets(kind=ActionButton) if button.is_cut] == []
