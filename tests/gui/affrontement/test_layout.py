"""Nothing is clipped, nameless or read as markup, at any phase of Affrontement."""

import pytest
from PySide6.QtWidgets import QApplication

from gui.text.language import LANGUAGES, tr
from tests.support.affrontement.master import GameMaster
from tests.support.window.driver import items_of, plain, title_of
from tests.support.window.inspection import access_faults, layout_faults, markup_faults
from tests.support.window.odd_names import LONG, MARKUP, renamed_demo


def tour(gm):
    """Stops at each thing that the window can show."""
    for number, screen in ((2, "characters"), (3, "gear"), (4, "rules"), (1, "announcement")):
        gm.press(f"Ctrl+{number}")
        yield screen
    gm.click(gm.on_sheet(tr("Wits")))
    gm.click(gm.on_sheet(tr("Roll")))
    yield "a roll from the sheet"
    gm.announce(gm.names[0], tr("Wits"), tr("Break free"))
    yield "a refusal"
    gm.click(tr("We draw real cards"))
    for phase in ("dice", "allocation", "a real card", "narration", "second turn"):
        gm.click(gm.table.turn.header.primary)
        yield phase
    gm.choose(tr("Maps"), tr("Play without the board"))
    yield "no board"
    gm.click(tr("End the fight"))
    yield "summary"
    gm.press("Return")
    yield "muster"
    gm.choose(tr("Menu"), tr("Close the campaign"))
    yield "welcome"


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)], ids=str)
@pytest.mark.parametrize("language", LANGUAGES)
def test_long_names_break_no_layout_and_every_control_has_a_name(drive, language, size):
    assert len(LONG) == 40
    gm = drive(GameMaster, size=size)
    gm.choose("Menu", LANGUAGES[language])
    gm.load(renamed_demo(LONG, language))
    faults = {}
    for stop in tour(gm):
        assert gm.window.size().toTuple() == size
        if found := layout_faults(gm.window) + access_faults(gm.window):
            faults[stop] = found
    assert faults == {}


def test_a_name_like_markup_stays_text(gm):
    gm.load(renamed_demo(MARKUP))
    assert gm.tooltip(gm.board, gm.board.centre_of(gm.id_of(MARKUP))).startswith(MARKUP)
    gm.click(gm.in_row(gm.names[3], "Target"))
    assert MARKUP in map(title_of, items_of(gm.menu))
    gm.pick(MARKUP)
    assert gm.undo_text == f"Undo: announce for {gm.names[3]}"
    for stop in tour(gm):
        assert markup_faults(gm.window) == []
        tips = [plain(widget.toolTip()) for widget in QApplication.allWidgets()]
        assert [tip for tip in tips if tip.count("Bob") != tip.count("<b>Bob & C")] == []
        if stop == "a refusal":
            assert gm.notice == f"Nobody is holding {MARKUP}."
        if stop == "narration":
            assert any(line.startswith(f"{MARKUP}: ") for line in gm.log)


@pytest.mark.parametrize("enters", [0, 2], ids=["announcement", "adaptation"])
def test_tab_goes_down_the_rows_in_the_order_shown(demo, enters):
    demo.press(*["Return"] * enters)
    rows, visited = list(demo.table.turn.rows.values()), []
    demo.tab_to(demo.board)
    for _ in demo.widgets():
        demo.press("Tab")
        if demo.board.hasFocus():
            break
        focus = demo.window.focusWidget()
        visited += [
            (n, focus.mapTo(row, focus.rect().center()).x())
            for n, row in enumerate(rows)
            if row.isAncestorOf(focus)
        ]
    assert demo.board.hasFocus()
    assert {n for n, _ in visited} == set(range(6))
    assert visited == sorted(visited)
