"""Moves, priced by the armour."""

from gui.board.marks import Area
from gui.widgets import theme
from tests.support.garde.table import Table

MAIL = {"gear": ("dagger", "mail")}


def lit(gm, colour=theme.REACHABLE):
    return {square for area in gm.marks(Area) if area.colour == colour for square in area.squares}


def test_the_squares_in_reach_are_lit_and_a_click_goes_there(gm):
    gm.duel(apart=8, hero=MAIL)
    assert ((8, 5) in lit(gm), (9, 5) in lit(gm)) == (True, False)
    assert ((6, 5) in lit(gm, theme.ACCENT), (7, 5) in lit(gm, theme.ACCENT)) == (True, False)
    gm.click_square((9, 5))
    assert gm.square_of("Arty") == (5, 5)
    gm.click_square((8, 5))
    assert (gm.square_of("Arty"), gm.log[-1]) == ((8, 5), "Arty moves 3 m (3 AP).")


def test_a_drag_shows_its_cost_and_too_far_can_be_forced(gm):
    gm.duel(apart=8, hero=MAIL)
    with gm.dragging("Arty", (7, 5)):
        assert gm.captions == ["2 m · 3 AP"]
        gm.move_to((9, 5))
        assert gm.captions == ["That takes 6 AP, and Arty has 5."]
    assert (gm.notice, gm.square_of("Arty")) == ("That takes 6 AP, and Arty has 5.", (5, 5))
    gm.click("Force")
    assert (gm.square_of("Arty"), gm.points("Arty")) == ((9, 5), [0])


def test_enter_closes_in_on_the_chosen_target_move_after_move(gm):
    table = Table()
    table.hero((5, 5), points=7)
    table.brigand((3, 5), points=2)
    table.brigand((15, 5), "Archer", points=2)
    table.start()
    gm.load(table.state)
    gm.click_square("Archer")
    assert gm.highlighted == "Move · 1 AP"
    gm.press("Return")
    assert gm.find("Target").label == "→ Archer"
    gm.press("Return", "Return", "Return")
    assert (gm.square_of("Arty")[0], "Arty attacks Archer" in gm.beside) == (14, True)


def test_a_fight_runs_with_the_board_hidden(gm):
    gm.duel(apart=8, hero={"points": 7}, brigand={"points": 6})
    gm.choose("Maps", "Play without the board")
    gm.act("Move")
    assert gm.log[-1] == "Arty moves 3 m (1 AP)."
    gm.engage(4, 1)
    assert "Arty leads the engagement by 3." in gm.log
    gm.act("Break off")
    gm.press("Return")
    assert gm.sheet("Brigand").wounds
