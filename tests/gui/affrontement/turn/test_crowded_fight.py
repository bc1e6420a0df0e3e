"""An Affrontement fight with many fighters, on a large map, stays readable."""

from itertools import combinations, product
from random import Random

import pytest
from PySide6.QtCore import QPointF, QRect, QRectF

from gui.board.aligning import ALIGN
from gui.board.camera import LEGIBLE
from gui.board.token_layer import TokenLayer
from gui.board.tools import SELECT
from gui.text.language import percent
from gui.widgets.spans import spans_width
from model.affrontement.commands.allocate import SetCounter
from model.affrontement.commands.cards import DealCard
from model.affrontement.creation.declaration import CREATION
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, Pile
from model.affrontement.state.fight import Fighter
from model.core.draft import Draft
from model.core.messages import say
from model.maps.catalogue import NewMap
from model.maps.token_commands import Gather
from tests.support.affrontement.table import Table, after_panache, duel
from tests.support.files.maps import picture
from tests.support.window.driver import settle
from tests.support.window.importing import drop
from tests.support.window.inspection import layout_faults

AROUND = [(4, 4), (5, 4), (6, 4), (4, 6), (5, 6), (6, 6)]


def surrounded(name="Ysolde", real_cards=False, brigands=6):
    """At Adaptation. The first two brigands strike with 2 successes, and the others rolled nothing."""
    table = Table(real_cards=real_cards)
    hero = table.hero((5, 5), name)
    places = [*AROUND, *((x, 9) for x in range(9))][:brigands]
    foes = [table.pirate(at, f"Brigand {n}") for n, at in enumerate(places, start=1)]
    table.start()
    table.announce(hero, Action.ATTACK, foes[0])
    for foe in foes:
        table.announce(foe, Action.ATTACK, hero)
    table.close()
    table.roll({hero: 3, **{foe: 2 if foe in foes[:2] else 0 for foe in foes}})
    table.allot(hero, main=3)
    for foe in foes[:2]:
        table.allot(foe, main=2)
    return table, hero, foes


def test_only_the_blows_that_are_coming_earn_a_counter_chip(gm):
    table, hero, foes = surrounded()
    gm.load(table.state)
    assert list(gm.chips("Ysolde")) == ["Action", "Counter B1", "Counter B2"]
    gm.document.submit(SetCounter(fighter=hero, against=foes[4], successes=1), forced=True)
    assert "Counter B5" in gm.chips("Ysolde")


def test_the_question_of_a_real_card_leaves_the_board_as_it_is(gm):
    gm.load(surrounded(real_cards=True)[0].state)
    before = gm.board.size()
    gm.press("Return")
    assert (gm.question is not None, gm.board.size()) == (True, before)
    assert layout_faults(gm.window) == []


def test_the_question_fits_under_a_duel_and_gives_its_room_back(gm):
    gm.duel(real_cards=True)
    before = gm.board.size()
    gm.alone("Strength", "Strike", dice=2)
    gm.press("Return")
    assert gm.table.turn.question.height() >= gm.table.turn.question.sizeHint().height()
    gm.name_card("Prone")
    assert (gm.question, gm.board.size()) == (None, before)


def test_the_cards_of_a_blow_share_a_line_of_the_log(gm):
    gm.duel()
    gm.alone("Strength", "Strike", dice=3)
    gm.press("Return")
    first = next(
        line.message for line in gm.document.session.log(20) if line.message.key.startswith("log.dealt")
    )
    faces = [say("card.quoted", face=say(f"face.{face}")) for face in gm.wounds("Pirate")[1:3]]
    assert first.args["faces"][:3] == (say("card.down"), *faces)
    assert any(text.startswith("Pirate takes 3 Wounds: one face down, “") for text in gm.log)


def test_a_card_dealt_later_has_its_own_line(gm):
    gm.duel()
    for _ in range(2):
        gm.document.submit(DealCard(character=gm.id_of("Pirate"), pile=Pile.WOUNDS, face=Face.PRONE))
    assert gm.log[-2] == gm.log[-1]
    assert gm.log[-1].startswith("Pirate takes a Wound: “")


def test_a_reserve_is_told_in_place_of_the_botch(gm):
    table, hero, _ = duel()
    draft = Draft(table.state)
    draft.edit(Fighter, hero, reserve=2)
    gm.load(table.state.patched(draft.changes()))
    assert gm.row("Ysolde").odds.told[:2] == (percent(1), "2 assured")
    assert gm.row("Pirate").odds.told.note.startswith("botch")


def test_a_beast_is_not_said_to_have_hands():
    table, hero, _ = duel(hero={"gear": []})
    assert CREATION.at_a_glance(table.state, hero).args["gear"] == say("unarmed")


def test_someone_who_struck_no_blow_is_told_by_what_they_did(gm):
    table, hero, foes = surrounded()
    table.allot(foes[0], counters={hero: 2})
    gm.load(table.state)
    gm.press("Return")
    assert gm.row("Brigand 1").sentence.accessibleDescription() == "Brigand 1 counters Ysolde."


@pytest.fixture
def wide(gm):
    table = Table(real_cards=False)
    table.do(NewMap(name="Plain", width=80, height=50))
    table.hero((30, 20)), table.pirate((34, 21))
    gm.load(table.state)
    return gm


def in_view(gm, *squares):
    return all(QRectF(gm.board.rect()).contains(gm.board.camera.rect(square)) for square in squares)


def test_the_board_closes_in_on_a_fight_and_keeps_everyone_in_view(wide):
    assert wide.board.camera.scale < LEGIBLE
    wide.press("Return")
    assert wide.board.camera.scale >= LEGIBLE
    wide.restart()
    corner = wide.board.camera.point(0, 0)
    assert (wide.board.camera.scale >= LEGIBLE, corner != QPointF()) == (True, True)
    wide.document.submit(Gather(characters=(wide.id_of("Pirate"),), square=(35, 22)), forced=True)
    assert wide.board.camera.point(0, 0) == corner
    wide.document.submit(Gather(characters=(wide.id_of("Pirate"),), square=(50, 35)), forced=True)
    assert in_view(wide, (30, 20), (50, 35))
    wide.click("See the whole board")
    wide.press("Return")
    assert in_view(wide, (0, 0), (79, 49))


def test_starting_the_fight_puts_the_pencil_down(wide):
    wide.click("Draw on the map")
    wide.click("Start the fight")
    assert wide.board.tool is SELECT


def test_enter_ends_the_aligning_and_starts_no_fight(wide):
    drop(wide, picture((900, 600)), "cave.png")
    assert wide.board.tool is ALIGN
    wide.drag((3.5, 5.5), (6.5, 8.5))
    wide.press("Return")
    assert (wide.board.tool, wide.scene.fighting, wide.notice) == (SELECT, False, None)


@pytest.mark.parametrize("seed", range(5))
def test_the_names_of_a_crowd_never_cover_each_other(gm, seed):
    squares = dict(enumerate(Random(seed).sample(list(product(range(6), repeat=2)), 14)))
    gm.duel()
    figure = gm.board.figures[gm.id_of("Pirate")]._replace(name="Brigand des grands chemins 12")
    crowd = TokenLayer()
    crowd.gather(squares, dict.fromkeys(squares, figure))
    plates = filter(None, (crowd._lay(id, 36, 1)[1] for id in squares))
    rects = [QRect(p.x, p.y, p.pixmap.width(), p.pixmap.height()).adjusted(1, 1, -1, -1) for p in plates]
    assert rects
    assert [pair for pair in combinations(rects, 2) if pair[0].intersects(pair[1])] == []


def test_what_came_of_an_action_is_read_whole_on_a_small_screen(gm):
    gm.load(surrounded(brigands=12)[0].state)
    gm.window.resize(1280, 720)
    gm.press("Return")
    sentence = gm.table.turn.list.reveal(gm.id_of("Brigand 2")).sentence
    assert sentence.accessibleDescription().startswith("Brigand 2 attacks Ysolde: ")
    assert sentence.width() > spans_width(sentence.spans, 13)


def test_an_alarm_through_a_whole_side_is_one_line(gm):
    table, _, foes = surrounded(brigands=4)
    gm.load(table.state)
    gm.document.submit(DealCard(character=foes[0], pile=Pile.WOUNDS, face=Face.ALARM))
    assert gm.log[-1] == "A Disturbance each, face down: Brigand 2, Brigand 3, Brigand 4."


@pytest.mark.parametrize("size", [(1366, 768), (1280, 720)])
def test_a_pool_whose_dice_explode_is_read_whole(gm, size):
    table, (ally, *_) = after_panache(Action.RALLY)
    gm.load(table.state)
    gm.window.resize(*size)
    settle()
    pool = gm.table.turn.rows[ally].pool
    assert (pool.label.endswith("10↑"), pool.is_cut) == (True, False)
