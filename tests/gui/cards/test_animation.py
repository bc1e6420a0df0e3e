"""Cards and tokens move, frame by frame, and nothing runs once they have stopped."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QPointF, QTimer

from gui.cards.flights import FLIP, RIFFLE, TRAVEL
from gui.widgets.timeline import Timeline
from tests.support.window.pacing import hold_at


@pytest.fixture
def layer(demo):
    """Each animation is stopped on its first frame, before the clock can move it."""

    def hold():
        for timeline in demo.window.findChildren(Timeline):
            if timeline.running:
                hold_at(timeline, 0)

    demo.document.playback.acted.connect(hold)
    return demo.table.cards


def poses_at(layer, milliseconds):
    hold_at(layer.timeline, milliseconds)
    return layer.poses()


def ticking(window):
    timers = [timer for timer in window.findChildren(QTimer) if timer.isActive()]
    clocks = window.findChildren(QAbstractAnimation)
    return timers + [clock for clock in clocks if clock.state() != QAbstractAnimation.State.Stopped]


def test_a_dealt_card_slides_from_the_deck_to_the_sheet(demo, layer):
    demo.click_cell(demo.on_sheet("Wounds"), 0)
    [card], hand = demo.sheet("Ysolde").cards, demo.table.sheet.cards.hand
    deck, place = demo.table.deck("wounds").center(), layer.rect_of(hand, hand.cell(0)).center()
    [first], [last], [middle] = (poses_at(layer, now) for now in (0, TRAVEL - 1, TRAVEL // 2))
    assert first.centre == deck
    assert (last.centre - place).manhattanLength() < 2
    assert middle.centre.x() == pytest.approx((deck.x() + place.x()) / 2)
    assert (middle.picture.face, hand.airborne) == (None, {card.id})

    spot, in_flight = middle.centre.toPoint(), demo.table.grab().toImage()
    hold_at(layer.timeline, TRAVEL)
    assert in_flight.pixel(spot) != demo.table.grab().toImage().pixel(spot)
    assert not (layer.isVisible())
    assert not (layer.poses())
    assert not (hand.airborne)


def test_a_flipped_card_shows_its_back_its_edge_then_its_face(demo, layer):
    demo.click_cell(demo.on_sheet("Wounds"), 0)
    demo.click_cell(demo.table.sheet.cards.hand, 0)
    demo.pick("Turn over, and it is…", "−1 die")
    [early], [middle], [late] = (poses_at(layer, FLIP * quarter // 4) for quarter in (1, 2, 3))
    assert (early.picture.face, late.picture.caption) == (None, "−1 die")
    assert middle.squeeze < 0.05 < min(early.squeeze, late.squeeze)
    assert early.centre == middle.centre == late.centre


def test_a_shuffled_deck_parts_in_two_and_falls_back(demo, layer):
    demo.choose(demo.deck("Disturbances"), "Shuffle the discards back in")
    middle = demo.table.deck("disturbances").center().x()
    offsets = [pose.centre.x() - middle for pose in poses_at(layer, RIFFLE // 2)]
    assert sum(offset < -8 for offset in offsets) == sum(offset > 8 for offset in offsets) == 4
    assert poses_at(layer, RIFFLE) == []


def test_a_discarded_card_goes_to_the_discards(demo, layer):
    demo.click_cell(demo.on_sheet("Wounds"), 0)
    demo.click_cell(demo.on_sheet("Wounds"), 0)
    [last] = poses_at(layer, TRAVEL - 1)
    assert (last.centre - demo.table.discards("wounds").center()).manhattanLength() < 2


def test_tokens_walk_when_their_beat_comes(demo, layer):
    demo.press("Return", "Return", "Return")
    assert demo.board.centre_of(demo.id_of("Ysolde")) == demo.board.camera.centre((7, 4))
    demo.press("PgDown", "PgDown")
    hold_at(demo.board.timeline, 180)
    ends = [demo.board.camera.centre(square).x() for square in ((7, 4), demo.square_of("Ysolde"))]
    assert ends[0] < demo.board.centre_of(demo.id_of("Ysolde")).x() < ends[1]


@pytest.mark.parametrize(
    "gesture",
    [
        lambda gm: gm.press("A"),
        lambda gm: gm.press("Ctrl+1"),
        lambda gm: gm.click(gm.window, QPointF(700, 4)),
        lambda gm: gm.wheel(gm.board, (0, 120)),
    ],
    ids=["key", "shortcut", "click", "wheel"],
)
def test_any_input_skips_to_the_end(demo, layer, gesture):
    demo.press("Return", "Return", "Return")
    assert demo.table.beats.isVisible()
    assert demo.board.timeline.running
    gesture(demo)
    assert not (demo.table.beats.timeline.running)
    assert not (demo.board.timeline.running)


def test_the_input_that_skips_still_does_its_job(demo, layer):
    demo.click_cell(demo.on_sheet("Wounds"), 0)
    demo.click_cell(demo.on_sheet("Willpower"), 0)
    assert (layer.poses(), demo.sheet("Ysolde").willpower) == ([], 5)


def test_nothing_moves_under_reduce_motion(demo, layer):
    demo.choose("Menu", "Reduce motion")
    demo.press("Return", "Return", "Return")
    assert demo.sheet("Gaspard").cards
    assert not any((layer.isVisible(), demo.table.beats.isVisible(), demo.document.playback.is_busy))
    assert not (demo.board.timeline.running)
    assert not (demo.table.sheet.cards.hand.airborne)


def test_no_timer_runs_while_idle(demo, qtbot):
    demo.fill(demo.on_sheet("Notes"), "Owes money")
    demo.click_square((1, 3))
    demo.click_cell(demo.on_sheet("Wounds"), 0)
    qtbot.waitUntil(lambda: not demo.table.cards.timeline.running, timeout=60_000)
    [first_backup] = ticking(demo.window)
    assert first_backup.isSingleShot()
    first_backup.timeout.emit()
    for screen in ("Characters", "Gear", "Rules", "Table"):
        demo.click(screen)
        assert ticking(demo.window) == []
