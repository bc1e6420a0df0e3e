"""The header and the summary of a fight fit their room."""

import pytest
from PySide6.QtWidgets import QLabel

from gui.table.fight_header import FightHeader
from gui.text.language import LANGUAGES
from gui.widgets.button import Button
from model import new_campaign
from model.rulesets.registry import RULESETS
from tests.support.window.odd_names import LONG, renamed_demo


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", RULESETS)
def test_the_fight_header_fits_the_narrowest_window(drive, rules, language):
    gm = drive(size=(1120, 620))
    gm.choose("Menu", LANGUAGES[language])
    gm.load(new_campaign(rules, demo=True, language=language))
    [header] = gm.widgets(kind=FightHeader)
    for _ in range(8):
        assert [button.label for button in gm.widgets(header, Button) if button.is_cut] == []
        gm.press("Return")


def test_the_summary_shows_a_long_name_whole(drive):
    gm = drive(size=(1366, 768))
    gm.load(renamed_demo(LONG, rules="garde"))
    gm.click("End the fight")
    [name] = [label for label in gm.widgets(gm.table.round.summary, QLabel) if label.text() == LONG]
    assert name.width() >= name.fontMetrics().horizontalAdvance(LONG)
