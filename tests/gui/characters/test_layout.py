"""Creation, experience and the bestiary are never clipped, whatever the name."""

import pytest
from PySide6.QtWidgets import QApplication

from gui.text.language import LANGUAGES, tr
from gui.widgets.dots import Rating
from gui.widgets.tile import Tile
from model.campaign.encounter_commands import NewEncounter
from model.characters.belongings import AddItem
from model.core.state import BaseCharacter
from model.rulesets.registry import RULESETS
from tests.support.window.driver import settle
from tests.support.window.inspection import access_faults, layout_faults, markup_faults
from tests.support.window.odd_names import LONG, MARKUP, renamed_demo


def workshop_tour(gm, name):
    """Stops at each step of creation, within the rules and then past them, and at what prepares a game."""
    gm.press("Ctrl+2")
    yield "full sheet", gm.window
    gm.choose(gm.find_all(tr("More for this character"))[0], tr("Keep in the bestiary"))
    gm.click(tr("Bestiary"))
    yield "bestiary", gm.find(tr("Search the bestiary")).parentWidget()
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
    gm.edit()
    yield "editor", gm.window
    gm.click(tr("Experience"))
    gm.press("Return")
    yield "experience", gm.window
    gm.press("Ctrl+1")
    gm.click(tr("End the fight"))
    yield "aftermath", gm.window
    gm.press("Return")
    opponents = [one.id for one in gm.state.all(BaseCharacter) if one.side != gm.state.heroes]
    for id in opponents:
        gm.document.submit(NewEncounter(name=name, characters=[id]))
        gm.document.submit(AddItem(holder=id, text=f"{name.replace(':', '')} ×12: {name}"))
    gm.document.select_together(opponents[:1])
    settle()
    yield "exploring", gm.window
    for opening in (
        lambda: gm.click(next(w for w in gm.widgets() if w.accessibleName().startswith(tr("Group roll")))),
        lambda: gm.choose(gm.find_all(tr("More: {name}", name=name))[0], tr("Search them…")),
        lambda: gm.choose(tr("More for this character"), tr("Conditions"), tr("New condition…")),
    ):
        opening()
        yield QApplication.activeModalWidget().windowTitle(), QApplication.activeModalWidget()
        gm.press("Escape")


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
