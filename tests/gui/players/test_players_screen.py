"""The players' screen, worked from the GM's window."""

import json
import math
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QAbstractAnimation, QPointF, QRectF, QTimer
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.board.coordinates import column_name
from gui.players.controller import PlayersController
from gui.settings import preferences
from gui.text.sentences import plain_text
from model import new_campaign
from model.affrontement.commands.cards import DealCard, TurnOver
from model.affrontement.state.cards import Face, Pile
from model.campaign.commands import Describe
from model.characters.bestiary import Summon
from model.characters.joining import Leave
from model.characters.recovery import Inflict
from model.core.conditions import Harm
from model.core.resources import RESOURCES
from model.core.state import BaseCharacter, Fate, Side
from model.garde.commands.fight import RaiseGuards
from model.garde.rules.order import whose_turn
from model.maps.catalogue import NewMap
from model.maps.editing import SetFog
from model.maps.fog import Veil
from model.rulesets.registry import RULESETS, ruleset
from tests.support.affrontement.table import blow
from tests.support.garde.master import GameMaster as GardeMaster
from tests.support.garde.table import BRIGANDS, HEROES
from tests.support.garde.table import Table as GardeTable
from tests.support.window.driver import LEFT, PLAIN, RIGHT, Driver, settle
from tests.support.window.inspection import access_faults, layout_faults
from tests.support.window.pacing import hold_at
from tests.support.window.players import opened, screens

MENU = "Players’ screen"


def listed(screen):
    return [one.fighter.name for one in (*screen.heroes.panels, *screen.order.others)]


def colours(screen):
    image = screen.grab().toImage()
    return {
        image.pixelColor(x, y).name() for x in range(0, image.width(), 9) for y in range(0, image.height(), 9)
    }


def test_it_opens_from_the_toolbar_the_menu_and_a_key_and_leaves_the_focus_alone(demo):
    demo.click(MENU)
    focused = demo.window.focusWidget()
    demo.pick("Open the players’ screen")
    [screen] = screens()
    assert (demo.window.isActiveWindow(), demo.window.focusWidget()) == (True, focused)
    assert not screen.isFullScreen()
    assert sorted(listed(screen)) == sorted(fighter.name for fighter in screen.view.fighters) != []
    assert layout_faults(demo.window) == access_faults(demo.window) == []
    demo.press("F7")
    assert screens() == []
    demo.choose("Menu", MENU, "In a window")
    screens()[0].close()
    settle()
    assert (screens(), demo.find_all("Blank the players’ screen")) == ([], [])


def test_with_one_display_full_screen_is_not_offered(demo):
    preferences.remember("players_display", QApplication.primaryScreen().name() or "gone")
    assert not opened(demo).isFullScreen()
    demo.click(MENU)
    assert not demo.item("Full screen: no other display").isEnabled()


def test_one_gesture_blanks_it_and_nothing_moves_behind_the_black(gm):
    gm.duel()
    screen = opened(gm)
    gm.press("F8")
    gm.choose(gm.deck("Wounds"), "Deal a named card", "Prone")
    assert (colours(screen), screen.beats.flights) == ({QColor("black").name()}, ())
    gm.click("Blank the players’ screen")
    assert len(colours(screen)) > 20
    assert (screen.heroes.panels[0].health.bars[0].marked, screen.view.fighters[0].showing.badges) == (
        1,
        ("prone",),
    )


def test_a_hidden_fighter_leaves_not_a_pixel(gm):
    gm.duel(3)
    screen = opened(gm)
    gm.click_square("Pirate")
    gm.press("H")
    before = screen.grab().toImage()
    assert listed(screen) == ["Ysolde"]
    gm.drag("Pirate", (6, 6))
    gm.choose(gm.deck("Wounds"), "Deal a named card", "Prone")
    assert (gm.square_of("Pirate"), len(gm.wounds("Pirate"))) == ((6, 6), 1)
    assert screen.grab().toImage() == before
    gm.click_square("Pirate")
    gm.press("H")
    assert listed(screen) == ["Ysolde", "Pirate"]


def test_the_fog_is_opaque_and_the_view_fits_what_was_explored(gm):
    gm.duel(12)
    screen = opened(gm)
    gm.choose(MENU, "Show all that is explored")
    whole = screen.map.region
    gm.document.submit(SetFog(veil=Veil.SIGHT, sight_metres=3))
    assert listed(screen) == ["Ysolde"]
    assert screen.map.region.width() < whole.width()
    assert screen.map.region.contains(QRectF(2, 2, 7, 7))
    image, magnifier = screen.map.grab().toImage(), screen.map.magnifier
    dark, lit = (
        (screen.map.camera.centre(square) * magnifier.power).toPoint() for square in ((10, 5), (7, 3))
    )
    assert image.pixelColor(dark).lightness() < 16 < image.pixelColor(lit).lightness()


def test_it_follows_the_gms_view_or_holds_its_own(gm, qtbot):
    gm.duel()
    screen = opened(gm)
    gm.choose(MENU, "Show all that is explored")
    whole = screen.map.region
    gm.choose(MENU, "Follow my view")

    def middle():
        return QPointF(*gm.board.camera.metres_at(QRectF(gm.board.rect()).center()))

    followed = screen.map.region
    gm.click("Zoom in")
    gm.click("Zoom in")
    qtbot.waitUntil(lambda: screen.map.region != followed)
    gm.drag((12, 8), (14, 7))
    assert screen.map.region.center() == middle()
    gm.choose(MENU, "Freeze the present view")
    frozen = screen.map.region
    gm.drag((12, 8), (10, 7))
    assert screen.map.region == frozen
    gm.choose(MENU, "Show all that is explored")
    assert screen.map.region == whole
    gm.choose(MENU, "Follow my view")
    assert screen.map.region.center() == middle() != frozen.center()
    gm.choose(MENU, "Freeze the present view")
    frozen_again = screen.map.region
    gm.document.submit(NewMap(name="Cellar"))
    assert screen.map.region == frozen_again
    gm.click("Show it to the players")
    assert screen.map.region.contains(QRectF(0, 0, 30, 20))


def test_a_ping_shows_there_too(gm):
    gm.duel()
    screen = opened(gm)
    before = screen.grab().toImage()
    QTest.mouseDClick(*(spot := gm._spot(gm.board, gm.board.camera.centre((9, 7))))[:1], LEFT, PLAIN, spot[1])
    hold_at(screen.map.ping_timeline, 300)
    assert screen.grab().toImage() != before


def faces(screen):
    return {picture.face for flight in screen.beats.flights for picture in (flight.first, flight.last)}


def test_cards_fly_large_and_a_face_down_one_keeps_its_secret_through_a_peek(gm):
    gm.duel(hero={"gear": ["brigandine_half"]})
    screen, hero = opened(gm), gm.id_of("Ysolde")
    gm.document.submit(DealCard(character=hero, pile=Pile.WOUNDS))
    assert faces(screen) == {None}
    screen.skip()
    before, turning = screen.grab().toImage(), TurnOver(character=hero, card=gm.sheet("Ysolde").cards[0].id)
    gm.document.submit(turning.but(peek=True, face=Face.WEAKENED))
    gm.press("Escape")
    assert (faces(screen), screen.grab().toImage()) == (set(), before)
    gm.document.submit(turning)
    hold_at(screen.beats.timeline, 1000)
    [pose] = screen.beats.poses()
    assert pose.picture.face == Face.WEAKENED
    assert pose.width * screen.beats.power > screen.width() / 12
    assert screen.map.geometry().contains((pose.centre * screen.beats.power).toPoint())
    gm.press("Ctrl+Z")
    assert faces(screen) == set()
    gm.document.submit(blow(hero, 2))
    assert len(screen.beats.flights) == (len(gm.wounds("Ysolde")) - 1 or 2)


def test_reduced_motion_stills_it_and_no_timer_runs_while_idle(gm):
    gm.duel()
    screen = opened(gm)
    gm.choose("Menu", "Reduce motion")
    gm.choose(gm.deck("Wounds"), "Deal face up")
    owners = (screen, PlayersController.of(gm.document))
    assert not [timer for owner in owners for timer in owner.findChildren(QTimer) if timer.isActive()]
    assert {clock.state() for clock in screen.findChildren(QAbstractAnimation)} == {
        QAbstractAnimation.State.Stopped
    }


def test_it_works_with_the_board_hidden(gm):
    gm.duel(hero={"gear": ["brigandine_half"]})
    gm.choose("Maps", "Play without the board")
    gm.choose(MENU, "Open the players’ screen")
    [screen] = screens()
    assert (screen.map.isVisible(), screen.cast.isVisible(), len(screen.cast.figures)) == (False, True, 2)
    gm.alone("Dexterity", "Attack", dice="9 8 7 3 2 2")
    assert [die.face for die in screen.heroes.panels[0].fighter.showing.dice] == [9, 8, 7, 3, 2, 2]
    gm.document.submit(blow(gm.id_of("Ysolde"), 3))
    settle()
    assert screen.beats.flights
    assert screen.bounds().contains(screen.beats.fan)
    assert layout_faults(gm.window) == []
    gm.click("Blank the players’ screen")
    assert len(colours(screen)) == 1


def test_it_outlasts_a_change_of_language_and_closes_with_the_campaign(demo):
    screen = opened(demo)
    demo.choose("Menu", "Français")
    assert (screens(), screen.banner.title, screen.windowTitle()) == ([screen], "Tour 1", "Écran des joueurs")
    demo.click("Masquer l’écran des joueurs")
    assert screen.blank
    demo.choose("Menu", "Fermer la campagne")
    assert screens() == []


def test_in_garde_the_gm_ticks_an_opponent_whose_traits_are_known(drive):
    gm = drive(GardeMaster)
    gm.duel()
    screen = opened(gm)

    def figures():
        return [figure.status.guard is not None for figure in screen.map.figures.values()]

    assert (screen.banner.title, screen.heroes.panels[0].news, figures()) == (
        "Round 1",
        "Your turn, rank 5",
        [True, False],
    )
    gm.token_menu("Brigand", "The players know these traits")
    assert figures() == [True, True]
    gm.press("Ctrl+Z")
    assert figures() == [True, False]
    gm.click_square("Arty", RIGHT)
    assert "The players know these traits" not in [action.text() for action in gm.menu.actions()]


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
def test_a_crowd_never_pushes_out_whoever_is_to_act(drive, size):
    table = GardeTable()
    for n in range(30):
        table.add(f"<b>A very long name, of forty letters {n}", (HEROES, BRIGANDS)[n % 2], (n % 20, n // 20))
    table.open()
    table.do(RaiseGuards())
    gm = drive(GardeMaster)
    gm.load(table.state)
    screen = opened(gm)
    screen.resize(*size)
    settle()
    rows = screen.order.rows()
    shown = [*screen.heroes.panels, *(one for one, _ in rows)]
    assert len(shown) < 30
    assert [one.fighter.id for one in shown if one.acts] == [whose_turn(gm.scene)]
    assert all(screen.order.magnifier.rect.contains(rect) for _, rect in rows)


def test_on_a_second_display_it_is_full_screen_and_survives_the_unplugging(tmp_path):
    displays = [
        {"name": name, "x": x, "y": 0, "width": width, "height": height}
        for name, x, width, height in (("laptop", 0, 1366, 768), ("TV", 1366, 1920, 1080))
    ]
    (tmp_path / "displays.json").write_text(json.dumps({"screens": displays}))
    # The path is relative because a colon, as in a drive's name, would end the option.
    platform = {"QT_QPA_PLATFORM": "offscreen:configfile=displays.json", "PYTHONPATH": str(RESOURCES.parent)}
    command = [sys.executable, "-m", "tests.support.window.two_displays"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | platform, capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip()) == (0, "survived"), done.stderr


def test_two_bands_of_one_side_are_told_apart_there_too(demo):
    for old, new in (("Pirate 1", "Brigand 1"), ("Pirate 2", "Braconnier 1")):
        demo.document.submit(Describe(character=demo.id_of(old), name=new))
    demo.document.submit(SetFog(veil=Veil.OFF))
    marks = {figure.name: figure.likeness.initials for figure in opened(demo).map.figures.values()}
    assert (marks["Brigand 1"], marks["Braconnier 1"]) == ("Bi1", "Ba1")


def test_laid_flat_a_square_is_25_mm_whatever_the_gm_does(demo):
    screen = opened(demo)
    demo.choose(MENU, "Laid flat, for miniatures", "Squares of 25 mm")
    demo.type("50,8 cm\n")
    pixels_a_millimetre = math.hypot(*screen.screen().size().toTuple()) / 508
    corner = screen.map.camera.point(0, 0)
    demo.press("Return", "Return", "Return")
    assert screen.map.camera.point(0, 0) == corner
    demo.choose(MENU, "Follow my view")
    demo.click("Zoom in")
    demo.choose(MENU, "Show all that is explored")
    assert screen.map.camera.scale * screen.map.magnifier.power == pytest.approx(25 * pixels_a_millimetre)
    demo.choose(MENU, "Laid flat, for miniatures", "Hide the heroes’ tokens")
    assert [screen.map.token_on(demo.square_of(name)) is None for name in ("Ysolde", "Pirate 1")] == [
        True,
        False,
    ]
    demo.choose(MENU, "Laid flat, for miniatures", "Diagonal of the display")
    demo.type("3\n")
    assert demo.notice == "Give a diagonal from 10 to 150 inches."


def test_letters_and_numbers_show_on_both_screens(demo):
    boards = (demo.board, opened(demo).map)
    plain = [board.grab().toImage() for board in boards]
    demo.choose(MENU, "Letters and numbers, on both screens")
    assert [board.grab().toImage() != before for board, before in zip(boards, plain, strict=True)] == [
        True,
        True,
    ]
    assert [column_name(x) for x in (0, 25, 26, 499)] == ["A", "Z", "AA", "SF"]


def test_it_comes_back_with_the_campaign_as_it_was_left(gm):
    gm.load(new_campaign("affrontement", demo=True, language="en"))
    gm.press("F7", "F8")
    gm.restart()
    assert [screen.blank for screen in screens()] == [True]
    gm.press("F7")
    gm.restart()
    assert screens() == []


@pytest.mark.parametrize("rules", RULESETS)
def test_it_names_a_cause_that_is_no_secret_then_the_victory_and_no_stale_blow(drive, rules):
    gm = drive(Driver)
    gm.load(new_campaign(rules, demo=True, language="en"))
    screen, (hero, *_) = opened(gm), gm.state.all(BaseCharacter)
    score = ruleset(rules).harm_scores[0][0]
    for command in (
        *(
            Leave(fighter=one.id, retreat=Fate.FLED)
            for one in gm.state.all(BaseCharacter)
            if one.side != hero.side
        ),
        Inflict(characters=(hero.id,), harm=Harm(scores={score: 1}), cause="a beam"),
    ):
        assert gm.document.submit(command)
    gm.document.playback.skip()
    settle()
    assert plain_text(screen.banner.caption).startswith(f"{hero.name} (a beam)")
    gm.click("End the fight")
    assert plain_text(screen.banner.caption) == "Victory!"


def test_while_exploring_it_frames_the_opponents_in_sight(drive):
    gm = drive(Driver)
    gm.load(new_campaign("garde", language="en"))
    for side, square in zip(gm.state.all(Side), ((2, 5), (19, 5)), strict=True):
        assert gm.document.submit(Summon(template="brigand", side=side.name, square=square))
    screen = opened(gm)
    assert [screen.map.covered.contains(x + 0.5, 5.5) for x in (2, 19)] == [True, True]


def test_laid_flat_it_comes_back_under_the_miniatures(gm):
    gm.load(new_campaign("affrontement", demo=True, language="en"))
    preferences.remember("tv_inches", 40)
    screen, controller = opened(gm), PlayersController.of(gm.document)
    controller.lay_flat(True)
    controller.toggle_heroes()
    controller.hold_on(screen.map.region.translated(2, 1))
    before = screen.map.region, screen.map.true_scale, screen.map.undrawn
    gm.restart()
    assert [(again.map.region, again.map.true_scale, again.map.undrawn) for again in screens()] == [before]
