"""Gifts, changes of weapon, the ground and a selection of several, through Affrontement's window."""

from gui.board.marks import DroppedItems
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face
from model.affrontement.state.gear import Carry
from model.affrontement.state.traits import Gift, Trait
from tests.support.affrontement.table import Table, duel
from tests.support.window.driver import CTRL, RIGHT, plain

PIRATES = ["Pirate A", "Pirate B", "Pirate C"]


def carried(gm, name):
    return {arm.gear.key: arm.carry for arm in gm.sheet(name).arms}


def test_a_gifts_rank_is_set_on_the_sheet_and_explains_the_defence_deck(gm):
    gm.duel(hero={"gifts": [Gift.CAPARISONED], "melee": 5})
    gm.choose(gm.on_sheet("Caparisoned"), "Taken 2 times")
    assert gm.on_sheet("Caparisoned").label == "Caparisoned ×2"
    assert "−2 Openings from “Caparisoned”" in gm.tooltip(gm.table.sheet.cards.make_up)


def test_a_granted_success_shows_in_the_pool_the_roll_and_the_log(gm):
    gm.duel(hero={"gifts": [Gift.BATTERING_RAM]})
    gm.announce("Ysolde", "Strength", "Push")
    assert gm.row("Ysolde").pool.label == "6 dice · diff. 6 · +1"
    gm.press("Return")
    gm.type_dice("Ysolde", "=2")
    assert gm.chips("Ysolde")["Action"] == 3
    assert "+1 success from “Battering ram”" in plain(gm.row("Ysolde").successes.toolTip())
    assert "Ysolde uses a gift: “Battering ram”." in gm.log


def test_a_real_card_is_shown_to_its_holder_and_enter_lays_it_face_down(gm):
    gm.duel(pirate={"gifts": [Gift.TOUGH] * 2}, real_cards=True)
    gm.alone("Strength", "Strike", dice="=3")
    gm.press("Return")
    gm.name_card("−1 die")
    gm.click(gm.find("Take it face up", gm.table.turn.choice))
    gm.name_card("Prone")
    gm.restart()
    assert {"Pirate sees: “Prone”", "Tough as nails · 2 uses left"} <= set(gm.texts(gm.table.turn.choice))
    assert gm.next_step == "Lay it face down"
    gm.press("Return")
    assert (gm.wounds("Pirate"), gm.next_step) == ([None, Face.WEAKENED, None], "Next turn")
    gm.select("Pirate")
    assert "1 use left" in gm.texts(gm.table.sheet)
    assert "Pirate sees" not in gm.everything_readable()


def test_difficult_ground_is_set_from_a_squares_menu_and_priced_on_a_drag(gm):
    gm.duel(apart=6, hero={"gifts": [Gift.QUICK_STEPS]})
    gm.click_square((5, 3), RIGHT)
    gm.pick("Difficult ground")
    assert "costs double" in gm.tooltip(gm.board, gm.board.camera.centre((5, 3)))
    gm.alone("Dexterity", "Move", dice="=3")
    with gm.dragging("Ysolde", (5, 3)):
        assert gm.captions == ["2 m · 2 successes · Quick steps"]


def test_one_choice_drops_a_weapon_for_another_which_then_lies_on_the_board(gm):
    gm.duel(apart=4, hero={"gear": ["axe", "pistol"]})
    gm.announce("Ysolde", "Dexterity", "Attack")
    gm.click(gm.in_row("Ysolde", "Weapon"))
    assert gm.item("Sheathe, and take: Pistol").text().endswith("2 successes")
    gm.pick("Drop, and take: Pistol")
    gm.announce("Pirate", "Catch breath")
    gm.press("Return")
    gm.type("=2\n")
    assert gm.chips("Ysolde") == {"Action": 1, "Draw": 1, "Drop": 1}
    gm.press("Return")
    assert carried(gm, "Ysolde") == {"axe": Carry.DROPPED, "pistol": Carry.DRAWN}
    assert gm.marks(DroppedItems) == [DroppedItems((5, 5), ("Axe",))]
    assert "On the ground: Axe" in gm.tooltip(gm.board, gm.board.camera.centre((5, 5)))


def test_weapons_are_swapped_from_the_row_after_the_dice(gm):
    gm.duel(apart=4, hero={"gear": ["axe", "dagger"]})
    gm.alone("Dexterity", "Defend", dice="=2")
    gm.choose(gm.in_row("Ysolde", "More for this fighter"), "Sheathe, and take: Dagger")
    gm.press("Return")
    assert carried(gm, "Ysolde") == {"axe": Carry.SHEATHED, "dagger": Carry.DRAWN}


def test_a_fighter_is_sent_from_a_squares_menu_to_pick_up_what_lies_there(gm):
    table, _, pirate = duel(3, pirate={"gear": ["axe"]}, real_cards=False)
    table.deal(pirate, Face.DROP_ALL)
    gm.load(table.state)
    gm.drag("Pirate", (12, 5))
    gm.alone("Dexterity", "Move", dice="=3")
    gm.click_square((8, 5), RIGHT)
    gm.pick("Ysolde picks up: Axe")
    assert gm.chips("Ysolde") == {"Movement": 2, "Pick up: Axe": 1}
    gm.press("Return")
    assert (carried(gm, "Ysolde"), carried(gm, "Pirate"), gm.marks(DroppedItems)) == (
        {"axe": Carry.DRAWN},
        {},
        [],
    )


def test_a_selection_is_announced_and_rolled_together(gm):
    table = Table(real_cards=False)
    table.hero((5, 4)), table.hero((5, 7), "Bastien")
    for place, name in enumerate(PIRATES):
        table.pirate((8, 3 + place), name, gear=["axe"])
    table.start()
    gm.load(table.state)
    gm.click_square("Pirate A")
    gm.click(gm.board, gm.board.camera.centre(gm.square_of("Pirate B")), keys=CTRL)
    gm.announce("Pirate B", "Charisma", "Disturb", target="Bastien")
    gm.choose(gm.in_row("Pirate A", "Attribute and Ability"), "Leadership")
    chosen = [(a.action, a.ability, a.target) for a in (gm.fighter(name).announcement for name in PIRATES)]
    assert chosen[:2] == [(Action.DISTURB, Trait.LEADERSHIP, gm.id_of("Bastien"))] * 2
    assert chosen[2][0] is Action.ATTACK
    gm.drag("Pirate A", "Ysolde")
    assert gm.fighter("Pirate B").announcement.target == gm.id_of("Ysolde")
    gm.press("Return")
    assert gm.in_row("Pirate A", "Roll").label == "Roll for 2"
    gm.click(gm.in_row("Pirate A", "Roll"))
    assert [bool(gm.fighter(name).roll) for name in PIRATES] == [True, True, False]
    gm.press("Ctrl+Z")
    assert not any(gm.fighter(name).roll for name in PIRATES)
