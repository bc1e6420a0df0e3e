"""Jouer les PNJ in Affrontement, through the window."""

from gui.widgets.button import Button
from model.affrontement.state.actions import Action
from tests.support.window.driver import settle

THUG = {"gear": ["short_sword"], "charisma": 1, "manipulation": 1, "appearance": 1}


def reason(gm, name):
    shown = gm.find_all("Why this choice", gm.row(name))
    return gm.tooltip(shown[0]) if shown else None


def test_the_button_announces_with_a_reason_and_one_undo_takes_it_back(demo):
    before = demo.state
    demo.click("Play the NPCs")
    assert [name for name in demo.names if reason(demo, name)] == ["Pirate 1", "Pirate 2", "Captain Roque"]
    assert "Is at the right distance to charge" in reason(demo, "Pirate 2")
    assert any("Pirate 2 (Charge): is at the right distance to charge." in line for line in demo.log)
    assert "play the NPCs" in demo.undo_text
    demo.press("Ctrl+Z")
    assert demo.state == before
    assert reason(demo, "Pirate 2") is None


def test_the_reason_goes_when_the_gm_announces_something_else(gm):
    gm.duel(15, pirate=THUG)
    gm.press("Ctrl+J")
    assert gm.fighter("Pirate").announcement.action is Action.MOVE
    assert "Closes in on the enemy" in reason(gm, "Pirate")
    gm.announce("Pirate", "Catch breath")
    assert reason(gm, "Pirate") is None


def test_it_rolls_and_allocates_in_one_step_and_leaves_the_heroes_their_dice(gm):
    gm.duel(3, pirate=THUG)
    gm.press("Ctrl+J", "Return")
    before = gm.state
    gm.click("Play the NPCs")
    assert gm.fighter("Pirate").roll
    assert gm.fighter("Ysolde").must_roll
    assert reason(gm, "Pirate")
    gm.press("Ctrl+Z")
    assert gm.state == before


def test_the_gm_may_change_the_allocation(gm):
    gm.duel(pirate=THUG)
    gm.announce("Ysolde", "Attack")
    gm.press("Ctrl+J", "Return")
    gm.type_dice("Ysolde", "=2")
    gm.type_dice("Pirate", "=4")
    gm.click("Play the NPCs")
    assert "Puts everything into the action" in reason(gm, "Pirate")
    gm.add_success("Pirate", "Counter Ys")
    assert gm.fighter("Pirate").allocation.counters
    assert reason(gm, "Pirate") is None
    assert not gm.find_all("Play the NPCs")


def test_the_header_fits_a_narrow_window(demo):
    demo.window.resize(1120, 700)
    settle()
    assert [button.label for button in demo.widgets(demo.table.turn.header, Button) if button.is_cut] == []
    demo.click("Play the NPCs")
    assert reason(demo, "Pirate 1")
