"""Boxes, dots and cards, through the interface that Qt gives a screen reader."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QAccessible, QAccessibleActionInterface

from gui.affrontement.gear.drawings import ReachSquares
from gui.garde.sheet.gauges import Counters
from gui.garde.widgets.scores import ScoreTrack
from gui.widgets import screen_reader
from gui.widgets.boxes import BoxTrack
from gui.widgets.button import Switch
from gui.widgets.dots import Rating
from gui.widgets.screen_reader import ItemButton, PaintedItems
from model import new_campaign
from model.garde.state.gear import Score
from model.rulesets.registry import RULESETS
from tests.support.window.driver import settle

NAME = QAccessible.Text.Name


@pytest.fixture
def reader(monkeypatch):
    monkeypatch.setattr(screen_reader, "is_listening", lambda: True)


def items(widget):
    buttons = (button for button in widget.findChildren(ItemButton) if button.isVisible())
    return [QAccessible.queryAccessibleInterface(button) for button in buttons]


def ticks(widget):
    return [bool(item.state().checked) for item in items(widget)]


def toggle(item):
    item.actionInterface().doAction(QAccessibleActionInterface.toggleAction())
    settle()


def track(gm, name):
    [found] = [widget for widget in gm.widgets(kind=BoxTrack) if widget.accessibleName() == name]
    return found


def test_each_box_has_a_role_a_name_a_state_and_an_action(reader, demo):
    willpower = track(demo, "Willpower")
    boxes, count = items(willpower), willpower.count()
    assert QAccessible.queryAccessibleInterface(willpower).childCount() == count
    assert [box.text(NAME) for box in boxes] == [f"Willpower, {n + 1} of {count}" for n in range(count)]
    assert {box.role() for box in boxes} == {QAccessible.Role.CheckBox}
    assert not any(ticks(willpower))
    toggle(boxes[1])
    assert ticks(willpower) == [box.marked for box in willpower.boxes] == [True] * 2 + [False] * (count - 2)
    demo.press("Ctrl+Z")
    assert not any(ticks(willpower))
    demo.click_cell(willpower, 0)
    assert ticks(willpower) == [True] + [False] * (count - 1)


def test_a_box_that_comes_or_goes_does_so_for_the_reader(reader, drive):
    drive()
    rating = Rating("Sword", 3)
    rating.show()
    for slots in (5, 2):
        rating.slots = slots
        rating.set_value(1)
        settle()
        assert ticks(rating) == [True] + [False] * (slots - 1)
        assert QAccessible.queryAccessibleInterface(rating).childCount() == slots
    rating.close()


def test_a_dot_sets_its_rating(reader, demo):
    demo.edit()
    rating = demo.widgets(kind=Rating)[0]
    toggle(items(rating)[4])
    assert (rating.value, ticks(rating)) == (5, [True] * 5)
    toggle(items(rating)[4])
    assert (rating.value, ticks(rating)) == (4, [True] * 4 + [False])


def test_points_scores_and_reach_are_boxes_too(reader, drive):
    drive().load(new_campaign("garde"))
    points, score, reach = Counters(), ScoreTrack(next(iter(Score))), ReachSquares()
    points.show_counts(2, 4)
    score.show_values(1, 1)
    reach.show_value(2)
    for widget in (points, score, reach):
        widget.show()
        assert ticks(widget) == [True, True] + [False] * (widget.count() - 2)
        widget.close()


def test_a_card_is_a_button_with_its_name(reader, demo):
    demo.choose(demo.deck("Wounds"), "Deal a named card", "Prone")
    named = [item for item in items(demo.window) if item.text(NAME).startswith("Prone")]
    assert named
    assert {item.role() for item in named} == {QAccessible.Role.Button}


@pytest.mark.parametrize("rules", RULESETS)
def test_every_painted_item_is_exposed_where_it_is_drawn(reader, drive, rules):
    gm = drive()
    gm.load(new_campaign(rules, demo=True))
    for key in ("Return", "Return", "Return", "Ctrl+2", "Ctrl+3"):
        gm.press(key)
        for widget in gm.widgets(kind=PaintedItems):
            assert len(items(widget)) == len(widget.items())
            for found, item in zip(items(widget), widget.items(), strict=True):
                assert found.text(NAME) == item.name != ""
                assert "<p" not in found.text(QAccessible.Text.Description)
                assert bool(found.state().checked) == bool(item.marked)
                assert item.rect.contains(QPointF(widget.mapFromGlobal(found.rect().center())))
        assert items(gm.window)


def test_the_arrows_say_where_they_are(reader, demo, monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: said.append(event.message()))
    willpower = track(demo, "Willpower")
    demo.tab_to(willpower)
    demo.press("Right", "Space")
    place = f"Willpower, 2 of {willpower.count()}"
    assert [words.split(". ")[:2] for words in said] == [[place, "not marked"], [place, "marked"]]


def test_nothing_is_made_until_a_reader_starts(demo, monkeypatch):
    assert items(demo.window) == []
    monkeypatch.setattr(screen_reader, "is_listening", lambda: True)
    demo.tab_to(track(demo, "Wounds"))
    assert all(len(items(widget)) == len(widget.items()) for widget in demo.widgets(kind=PaintedItems))


def test_a_readers_toggle_asks_the_owner_as_a_click_does(drive):
    drive()
    asked = []
    switch = Switch("Real cards", asked.append)
    toggle(QAccessible.queryAccessibleInterface(switch))
    assert (asked, switch.isChecked()) == ([True], False)
    switch.setChecked(True)
    toggle(QAccessible.queryAccessibleInterface(switch))
    assert (asked, switch.isChecked()) == ([True, False], True)
