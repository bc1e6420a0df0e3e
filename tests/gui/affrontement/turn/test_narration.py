"""A turn told beat by beat, on both screens."""

import re

import pytest
from PySide6.QtCore import QPoint, QPointF, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from gui.text.sentences import plain_text
from gui.widgets import theme
from gui.widgets.text import elided_name
from model.affrontement.commands.allocate import Retarget
from model.affrontement.commands.announce import CloseAnnouncements
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Phase
from model.campaign.new import new_campaign
from model.characters.templates import archetypes, bestiary
from model.core.figures import Figure
from model.core.resources import RESOURCES
from model.rulesets.registry import RULESETS
from tests.support.affrontement.table import Table
from tests.support.files.maps import picture
from tests.support.files.parties import written
from tests.support.window.driver import LEFT, PLAIN, RIGHT, settle
from tests.support.window.players import opened


def brawl(heroes=4, brigands=5):
    table = Table(real_cards=False)
    for n in range(heroes):
        table.hero((5 - n // 10, n % 10 + 1), ("Aude", "Bran", "Cole", "Dara")[n % 4], gear=["dagger"])
    for n in range(brigands):
        table.pirate((6 + n // 10, n % 10 + 1), f"Brigand {n + 1}", gear=["dagger"])
    table.start()
    for n, hero in enumerate(table.scene.fighters[:heroes]):
        table.announce(hero.id, Action.ATTACK, table.scene.fighters[heroes + n % brigands].id)
    return table


@pytest.fixture
def narrating(gm):
    """Aude deals Brigand 1 three Wounds, and everyone else rolls nothing."""
    table = brawl()
    table.do(CloseAnnouncements())
    table.roll({fighter.id: 3 * (table.scene.name(fighter.id) == "Aude") for fighter in table.scene.fighters})
    table.do(Retarget(fighter=table.scene.fighters[0].id, target=table.scene.fighters[4].id))
    gm.load(table.state)
    gm.screen = opened(gm)
    gm.press("Return")
    return gm


def wounds_shown(gm, name):
    return gm.row(name).strip.healths[0].bars[0]


def test_the_gauges_wait_for_their_beat_but_the_state_does_not(narrating):
    gm, dealt = narrating, len(narrating.wounds("Brigand 1"))
    assert (dealt >= 3, wounds_shown(gm, "Brigand 1").marked) == (True, 0)
    gm.click(gm.row("Aude").sentence)
    assert wounds_shown(gm, "Brigand 1")[2::2] == (dealt, dealt)
    assert plain_text(gm.screen.banner.caption).startswith(f"Aude attacks Brigand 1: {dealt} Wounds")
    assert "Aude attacks Brigand 1: 3 successes." in gm.tooltip(gm.row("Aude").sentence)
    gm.press("PgUp")
    assert (wounds_shown(gm, "Brigand 1").marked, gm.table.turn.header.beats.place.text()) == (0, "8 / 9")
    gm.press("Return")
    assert (gm.scene.turn, wounds_shown(gm, "Brigand 1")[2::2]) == (2, (dealt, 0))


def test_space_pauses_and_a_paused_turn_runs_no_timer(narrating):
    playback = narrating.document.playback
    narrating.press("Space")
    assert (playback.paused, playback.place, narrating.scene.phase) == (True, 0, Phase.NARRATE)
    assert not playback.findChild(QTimer).isActive()
    narrating.press("Space")
    assert (playback.paused, playback.place) == (False, 1)


def test_the_cards_fan_out_and_the_result_floats_covering_no_one(narrating):
    narrating.click(narrating.row("Aude").sentence)
    for scenery in (narrating.table, narrating.screen):
        layer = scenery.beats
        layer.timeline.skip()
        assert len(layer.poses()) >= 3
        for place in (layer.fan, layer.floats[0][0]):
            assert scenery.bounds().contains(place)
            assert not any(
                place.intersects(token.adjusted(2, 2, -2, -2)) for token in scenery.tokens().values()
            )


def test_the_log_has_a_line_a_beat_that_unfolds_and_folds_the_last_turn_away(narrating):
    gm, text = narrating, narrating.table.log.text
    assert (len(gm.log_shown), "Aude: 3 successes" in gm.log_shown) == (10, False)
    gm.click(text.viewport(), QPointF(60, text.viewport().height() - 8))
    assert "Aude: 3 successes" in gm.log_shown or any("Brigand 1 takes" in line for line in gm.log_shown)
    gm.press("Return")
    assert gm.log_shown[-1] == "▾ Turn 2"


def test_nine_fighters_fit_in_every_phase(gm):
    gm.load(brawl().state)
    for _ in range(4):
        assert gm.table.turn.findChild(QScrollArea).verticalScrollBar().maximum() == 0, gm.scene.phase
        gm.press("Return")


def test_a_band_folds_into_one_row_that_acts_for_all(gm):
    gm.load(brawl().state)
    gm.choose(gm.in_row("Brigand 1", "More for this fighter"), "The whole band on one row")
    assert (len(gm.table.turn.rows), len(gm.row("Brigand 1").strip.healths)) == (5, 5)
    gm.announce("Brigand 1", "Defend")
    assert {gm.fighter(f"Brigand {n}").announcement.action for n in range(1, 6)} == {"defend"}


def test_a_crowd_has_rows_only_where_one_looks(gm):
    gm.load(brawl(20, 20).state)
    assert len(gm.table.turn.rows) < 16
    gm.document.select(gm.id_of("Brigand 20"))
    settle()
    gm.announce("Brigand 20", "Defend")
    assert (gm.fighter("Brigand 20").announcement.action, len(gm.table.turn.rows) < 16) == ("defend", True)


def test_the_heroes_read_what_to_do_and_automatic_opponents_wait_for_their_dice(gm):
    gm.load(brawl().state)
    screen = opened(gm)
    gm.click("Automatic opponents")
    with gm.at_most(7):
        gm.press("Return")
        assert (screen.heroes.panels[0].news, gm.fighter("Brigand 1").roll) == ("6 dice, difficulty 6", None)
        gm.type("4\n1\n1\n1\n")
        assert (screen.heroes.panels[0].news, bool(gm.fighter("Brigand 1").roll)) == (
            "4 successes to share out",
            True,
        )
        gm.press("Return", "Return")
    assert gm.scene.turn == 2


def test_the_gm_drags_the_players_frame_and_a_click_gives_it_back(gm):
    gm.load(brawl().state)
    screen = opened(gm)
    before = gm.board.players_region
    assert before == screen.map.covered
    handle, start = gm._spot("The players’ frame")
    QTest.mousePress(handle, LEFT, PLAIN, start)
    QTest.mouseMove(handle, end := start + QPoint(round(2 * gm.board.camera.scale), 0))
    QTest.mouseRelease(handle, LEFT, PLAIN, end)
    assert screen.map.covered.x() == pytest.approx(before.x() + 2, abs=0.3)
    gm.click("The players’ frame")
    assert screen.map.covered == before


def test_a_picture_or_a_few_lines_are_shown_and_taken_away(gm):
    gm.duel()
    screen = opened(gm)
    gm.choose("Players’ screen", "A few lines")
    gm.type("<b>Beware\n")
    assert (screen.handout.isVisible(), screen.handout.text, screen.map.isVisible()) == (
        True,
        "<b>Beware",
        False,
    )
    gm.dialog.answer = written(gm.home, picture((4000, 1000)), "letter.png")
    gm.choose("Players’ screen", "A picture")
    assert screen.handout.picture.size().toTuple() == (1920, 480)
    gm.click("Take it away")
    assert (screen.handout.isVisible(), screen.map.isVisible()) == (False, True)


def test_the_gm_picks_another_figure(demo):
    demo.click_square("Pirate 1", RIGHT)
    demo.pick("Figure")
    demo.click_cell(demo.find("Figures", demo.menu), list(Figure).index(Figure.WOLF))
    assert demo.board.figures[demo.id_of("Pirate 1")].likeness.figure == "wolf"


def test_every_figure_is_drawn_and_everyone_on_offer_has_one():
    assert {path.stem for path in (RESOURCES / "art" / "figures").iterdir()} == set(Figure)
    for rules in RULESETS:
        for shelf in (archetypes(rules, "en"), bestiary(new_campaign(rules), "en")):
            assert len({template.sheet.figure for template in shelf} - {None}) == len(shelf)


@pytest.mark.parametrize(("width", "shown"), [(400, "Garde du guet 12"), (70, r"Gar\w*( \w*)?… 12")])
def test_a_shortened_name_keeps_its_number(qapp, width, shown):
    assert re.fullmatch(shown, elided_name("Garde du guet 12", theme.font(12), width))
