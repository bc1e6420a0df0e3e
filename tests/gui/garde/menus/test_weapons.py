"""Changes of weapon, the ground and a selection of several, through Garde's window."""

from gui.board.marks import DroppedItems
from gui.garde.sheet.carried_gear import CarriedGear
from tests.support.garde.table import Table
from tests.support.window.driver import CTRL, RIGHT

BRIGANDS = ["Brigand A", "Brigand B", "Brigand C"]


def carried(gm, weapon):
    """A skill may have the same name."""
    return gm.find(weapon, gm.table.sheet.findChild(CarriedGear))


def test_the_weapon_button_swaps_at_the_cost_shown(gm):
    gm.duel(hero={"gear": ["sword", "dagger"], "points": 7})
    gm.click(gm.action("Change weapon"))
    assert gm.item("Put away, and take: Sword").text().endswith("2 AP")
    gm.pick("Drop, and take: Sword")
    assert (gm.points("Arty"), gm.marks(DroppedItems)) == ([6], [DroppedItems((5, 5), ("Dagger",))])
    assert gm.log[-1] == "Arty drops “Dagger”, draws “Sword” (1 AP)."
    assert "dropped" in gm.sheet_texts
    gm.choose(carried(gm, "Dagger"), "Pick up")
    assert (gm.points("Arty"), gm.sheet("Arty").in_hand, gm.marks(DroppedItems)) == ([4], "dagger", [])


def test_a_weapon_dropped_from_the_sheet_is_picked_up_from_its_square_if_need_be_by_force(gm):
    gm.duel(3, brigand={"gear": ["mace"]})
    gm.select("Brigand")
    gm.choose(carried(gm, "Mace"), "Drop")
    gm.click_square("Brigand", RIGHT)
    gm.pick("Arty picks up: Mace")
    assert gm.notice == "Mace: to pick it up, one must be on its square or next to it."
    gm.click("Force")
    assert (gm.sheet("Arty").in_hand, gm.sheet("Brigand").weapons, gm.points("Arty")) == ("mace", (), [3])


def test_a_selection_raises_its_guards_surprises_and_passes_together(gm):
    table = Table()
    table.hero((5, 5), points=2)
    for place, name in enumerate(BRIGANDS):
        table.brigand((9, 3 + place), name, points=5 - place)
    table.open()
    gm.load(table.state)
    gm.click_square("Brigand A")
    gm.click(gm.board, gm.board.camera.centre(gm.square_of("Brigand B")), keys=CTRL)
    gm.set_chip(gm.in_line("Brigand A", "AP to the guard"), 1)
    gm.choose(gm.in_line("Brigand B", "Situation"), "+2")
    rows = [gm.scene.fighter(gm.id_of(name)) for name in BRIGANDS]
    assert [(row.guard_points, row.situation) for row in rows] == [(1, 2), (1, 2), (None, 0)]
    gm.press("Return")
    assert "Pass × 2" in gm.offers
    gm.click(gm.action("Pass"))
    assert [gm.scene.fighter(gm.id_of(name)).passed for name in BRIGANDS] == [True, True, False]
    assert "pass for 2 fighters" in gm.undo_text
