"""Creation, experience and the bestiary are never clipped, whatever the name."""

import pytest
from PySide6.QtWidgets import QApplication

from gui.text.language import LANGUAGES, tr
from gui.widgets.dots import Rating
from gui.widgets.tile import Tile
from model.rulesets.registry import RULESETS
from tests.support.window.driver import settle
from tests.support.window.inspection import access_faults, layout_faults, markup_faults
from tests.support.window.odd_names import LONG, MARKUP, renamed_demo


def workshop_tour(gm, name):
    """Stops at each step of creation, within the rules and then past them, and at what prepares a game."""
    gm.press("Ctrl+2")
    gm.choose(tr("More for this character"), tr("Keep in the bestiary"))
    gm.click(tr("Bestiary"))
    yield "bestiary", QApplication.activeModalWidget()
    gm.press("Escape")
    gm.click(tr("Guided creation"))
    gm.type(f"{name[:-1]}!")
    creation = gm.window.view.current
    gm.click(tr("At random"))
    for within_rules in (True, False):
        for index, step in enumerate(creation.steps):
            creation.open_step(index)
            settle()
            yield f"{step.title}, {within_rules=}", gm.window
            if within_rules:
                for rating in gm.widgets(step, Rating)[:4]:
                    rating.wanted.emit(12)
    gm.click(tr("Accept and finish"))
    yield "editor", gm.window
    gm.click(tr("Experience"))
    gm.press("Return")
    yield "experience", gm.window
    gm.press("Ctrl+1")
    gm.click(tr("End the fight"))
    gm.press("Return")
    for _ in range(3):
        gm.click(tr("Prepare an encounter…"))
        gm.press("Ctrl+A")
        gm.type(f"{name}\n")
    yield "prepared encounters", gm.window


@pytest.mark.parametrize(
    ("language", "name", "size"),
    [("fr", LONG, (1366, 768)), ("en", MARKUP, (1366, 768)), ("fr", LONG, (1120, 620))],
    ids=["long", "markup", "small"],
)
@pytest.mark.parametrize("rules", RULESETS)
def test_creation_experience_and_the_bestiary_are_never_clipped(drive, rules, language, name, size):
    gm = drive(size=size)
    gm.choose("Menu", LANGUAGES[language])
    gm.load(renamed_demo(name, language, rules))
    faults = {}
    for stop, window in workshop_tour(gm, name):
        assert gm.window.size().toTuple() == size
        cut = [tile.label for tile in gm.widgets(window, Tile) if tile.is_cut]
        if found := layout_faults(window) + access_faults(window) + markup_faults(window) + cut:
            faults[stop] = found
    assert faults == {}
