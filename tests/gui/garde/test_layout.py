"""Nothing is clipped, nameless or read as markup, at any moment of a Garde fight."""

import pytest

from gui.garde.round.actions import ActionButton
from gui.text.language import LANGUAGES, tr
from gui.text.wording import word
from gui.widgets.button import Button
from model import new_campaign
from model.garde.state.fight import Deed
from model.garde.state.skills import skill_term
from tests.support.garde.master import GameMaster as GardeMaster
from tests.support.window.inspection import access_faults, layout_faults, markup_faults
from tests.support.window.odd_names import LONG, MARKUP, renamed_demo


def garde_tour(gm):
    """Stops in the opening and in each state that waits for the game master."""
    for number, screen in ((2, "characters"), (3, "gear"), (4, "rules"), (1, "opening")):
        gm.press(f"Ctrl+{number}")
        yield screen
    gm.click(gm.on_sheet(word(skill_term("dodge"))))
    gm.click(gm.on_sheet(tr("Roll")))
    yield "a test from the sheet"
    gm.press("Return")
    yield "a turn"
    gm.click(gm.action(word(Deed.FEINT)))
    yield "a feint"
    gm.press("Ctrl+Z")
    gm.click(gm.action(word(Deed.ATTACK)))
    yield "an attack"
    gm.type("6 5\n")
    yield "a spread"
    gm.press("Return")
    yield "an outcome"
    gm.press("Ctrl+Z", "Ctrl+Z")
    gm.click(tr("Engage"))
    yield "a refusal"
    gm.press("Ctrl+Return")
    yield "an exchange"
    gm.type("11\n3\n")
    assert gm.scene.engagement(gm.id_of(gm.names[0]))
    yield "an engagement"
    while gm.scene.engagement(gm.id_of(gm.names[0])):
        gm.press("Return")
        yield f"after {gm.log[-1]}"
    gm.press("Return")
    gm.choose(tr("Maps"), tr("Play without the board"))
    yield "no board"
    gm.click(tr("End the fight"))
    yield "summary"
    gm.press("Return")
    yield "muster"


@pytest.mark.parametrize("name", [LONG, MARKUP], ids=["long", "markup"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_odd_names_break_no_garde_layout_and_every_control_has_a_name(drive, language, name):
    gm = drive(GardeMaster, size=(1366, 768))
    gm.choose("Menu", LANGUAGES[language])
    gm.load(renamed_demo(name, language, "garde"))
    faults = {}
    for stop in garde_tour(gm):
        assert gm.window.size().toTuple() == (1366, 768)
        cut = [button.label for button in gm.widgets(kind=ActionButton) if button.is_cut]
        cut = [label for label in cut if name[:-1] not in label]
        if found := layout_faults(gm.window) + access_faults(gm.window) + markup_faults(gm.window) + cut:
            faults[stop] = found
    assert faults == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_opening_shows_each_skills_figure_on_a_scaled_up_display(drive, language):
    gm = drive(size=(1280, 720))
    gm.choose("Menu", LANGUAGES[language])
    gm.load(new_campaign("garde", demo=True, language=language))
    assert gm.table.round.lines
    cut = {button.label for button in gm.widgets(gm.table.round, Button) if button.is_cut}
    assert cut - set(gm.names) == set()


def test_no_garde_action_is_cut_in_the_narrowest_window(drive):
    gm = drive(GardeMaster, size=(1120, 620))
    gm.choose("Menu", LANGUAGES["fr"])
    gm.load(new_campaign("garde", demo=True, language="fr", seed=2))
    for _ in range(25):
        gm.press("Return")
        assert [button.label for button in gm.widgets(kind=ActionButton) if button.is_cut] == []
