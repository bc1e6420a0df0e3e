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


def test_the_key_plays_their_whole_attack_and_one_undo_takes_it_all_back(gm):
    gm.duel(4, hero={"points": 2}, brigand={"points": 7, "gear": ["sword"]}, guards=(0, 3))
    before = gm.state
    gm.press("Ctrl+J")
    assert (gm.scene.waiting, gm.square_of("Brigand"), gm.actor) == (None, (6, 5), "Arty")
    assert gm.log_shown[-1].startswith("Brigand attacks Arty: ")
    assert "Brigand has nobody in reach." in set(gm.log) - set(gm.log_shown)
    assert status(gm).text() == "Arty acts at rank 2"
    assert "Brigand strikes at an open guard." in gm.tooltip(status(gm))
    assert "play the NPCs" in gm.undo_text
    gm.press("Ctrl+Z")
    assert gm.state == before
    assert status(gm).text() == "Brigand acts at rank 4"


def test_real_dice_are_typed_and_the_npc_spreads_the_margin(gm):
    gm.duel(hero={"points": 2}, brigand={"points": 3, "gear": ["sword"], "dodge": 0})
    gm.act("Attack")
    gm.type("=4\n")
    gm.click(BUTTON)
    assert "Brigand spreads the margin to end it." in gm.log
    assert gm.sheet("Arty").is_out


def test_an_npc_answers_a_heros_blow(gm):
    gm.duel(hero={"dagger": 4, "points": 6}, brigand={"dagger": 9, "gear": ["dagger"]})
    gm.act("Attack")
    gm.click(BUTTON)
    assert gm.scene.waiting.deed is Deed.EXCHANGE
    assert "Brigand does better to counter-attack." in gm.log
    assert [test.margin is None for test in gm.scene.waiting.tests] == [True, False]


def test_enter_in_an_opponents_field_leaves_the_heros_dice_alone(gm):
    gm.duel()
    gm.act("Attack")
    gm.click("Engage")
    gm.click(gm.table.action.throws[1].typed)
    gm.press("Return")
    assert [test.margin is None for test in gm.scene.waiting.tests] == [True, False]


def test_an_opponents_attack_is_one_key_unless_the_hero_may_engage(gm):
    for points, waits in ((1, False), (6, True)):
        gm.duel(hero={"points": points}, brigand={"points": 7})
        gm.choose("Target", "Arty")
        gm.press("Return")
        assert (gm.scene.waiting is not None) == waits


def test_automatic_opponents_stop_at_the_hero_and_let_an_undo_stand(gm):
    gm.duel(4, hero={"points": 2, "body": 4}, brigand={"points": 7, "gear": ["sword"]}, guards=(0, 3))
    gm.click("Automatic opponents")
    assert (gm.actor, gm.square_of("Brigand"), gm.points("Arty")) == ("Arty", (6, 5), [2])
    gm.press("Ctrl+Z")
    assert (gm.actor, gm.square_of("Brigand")) == ("Brigand", (9, 5))


def test_there_is_no_button_on_a_heros_turn(gm):
    gm.duel(8)
    before = gm.state
    assert not gm.find_all(BUTTON)
    gm.press("Ctrl+J")
    assert gm.state == before


def test_with_a_bare_hit_the_npc_claims_to_spread_nothing(gm):
    gm.duel(hero={"points": 2}, brigand={"points": 3, "gear": ["sword"], "dodge": 0})
    gm.act("Attack")
    gm.type(f"={guard_of(gm.sheet('Arty')).level}\n")
    gm.click(BUTTON)
    assert "Brigand has no margin to spread." in gm.log


def test_the_button_keeps_its_words_on_a_scaled_up_display(demo):
    demo.window.resize(1280, 720)
    settle()
    assert demo.find(BUTTON).label == BUTTON
