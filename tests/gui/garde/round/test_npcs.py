"""Playing the non-player characters, through the window."""

from model.garde.rules.guard import guard_of
from model.garde.state.fight import Deed, Phase
from tests.support.window.driver import settle

BUTTON = "Play the NPCs"


def status(gm):
    return gm.table.round.header.status


def test_the_button_sets_the_opening_guards_in_one_step(demo):
    before = demo.state
    demo.click(BUTTON)
    chosen = {demo.scene.name(f.id): f.guard_points for f in demo.scene.fighters}
    assert (chosen["Brigand 2"], chosen["Brune"], demo.scene.phase) == (0, None, Phase.OPENING)
    assert chosen["Sergeant"] > 0
    assert "Brigand 2 keeps every point to act." in demo.log
    assert "Brigand 2 keeps every point to act." in demo.tooltip(status(demo))
    assert not demo.find_all(BUTTON)
    demo.press("Ctrl+Z")
    assert demo.state == before
    assert demo.find_all(BUTTON)


def test_the_key_plays_them_up_to_the_dice_and_one_undo_takes_it_all_back(gm):
    gm.duel(4, hero={"points": 2}, brigand={"points": 7, "gear": ["sword"]}, guards=(0, 3))
    before = gm.state
    gm.press("Ctrl+J")
    assert (gm.scene.waiting.deed, gm.square_of("Brigand")) == (Deed.ATTACK, (6, 5))
    assert "Brigand has nobody in reach." in gm.log
    assert status(gm).text() == "Brigand strikes at an open guard."
    assert "play the NPCs" in gm.undo_text
    gm.press("Ctrl+Z")
    assert gm.state == before
    assert status(gm).text() == "Brigand acts at rank 4"


def test_real_dice_are_typed_and_the_npc_spreads_the_margin(gm):
    gm.duel(hero={"points": 2}, brigand={"points": 3, "gear": ["sword"], "dodge": 0})
    gm.click(BUTTON)
    gm.type("=4\n")
    assert status(gm).text() == ""
    gm.click(BUTTON)
    assert status(gm).text() == "Brigand spreads the margin to end it."
    gm.press("Return")
    assert gm.sheet("Arty").is_out


def test_an_npc_answers_a_heros_blow(gm):
    gm.duel(hero={"dagger": 4, "points": 6}, brigand={"dagger": 9, "gear": ["dagger"]})
    gm.act("Attack")
    gm.click(BUTTON)
    assert gm.scene.waiting.deed is Deed.EXCHANGE
    assert status(gm).text() == "Brigand does better to counter-attack."


def test_there_is_no_button_on_a_heros_turn(gm):
    gm.duel(8)
    before = gm.state
    assert not gm.find_all(BUTTON)
    gm.press("Ctrl+J")
    assert gm.state == before


def test_with_a_bare_hit_the_npc_claims_to_spread_nothing(gm):
    gm.duel(hero={"points": 2}, brigand={"points": 3, "gear": ["sword"], "dodge": 0})
    gm.click(BUTTON)
    gm.type(f"={guard_of(gm.sheet('Arty')).level}\n")
    gm.click(BUTTON)
    assert status(gm).text() == "Brigand has no margin to spread."


def test_the_button_keeps_its_words_on_a_scaled_up_display(demo):
    demo.window.resize(1280, 720)
    settle()
    assert demo.find(BUTTON).label == BUTTON
