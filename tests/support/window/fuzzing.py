"""Opens a damaged campaign in the window. If it is accepted, every screen must show and play must go on."""

import sys

from PySide6.QtWidgets import QApplication, QDialog

from model.core.state import BaseCharacter
from tests.support.files.fuzzing import Refused, damaged_campaign
from tests.support.window.driver import settle


def show_damaged_campaign(driver, folder, chance):
    met, usual = [], sys.excepthook
    sys.excepthook = lambda _kind, error, _trace: met.append(error)
    try:
        driver.open(damaged_campaign(folder, chance))
        if accepted := driver.document is not None:
            _look_around(driver)
    finally:
        driver.window.leave_campaign()
        if driver.document:  # saving has failed
            driver.window.notice.take_way_out()
        settle()
        sys.excepthook = usual
    if met:
        raise met[0]
    if not accepted:
        assert driver.notice
        raise Refused


def _look_around(driver):
    for persona in driver.state.all(BaseCharacter):
        driver.document.select(persona.id)
        settle()
    for keys in ("Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+1", "Ctrl+Z", "Return", "Return", "Return"):
        driver.press(keys)
        while popup := QApplication.activePopupWidget():
            popup.close()
    for name in ("Journal", "Replay the last fight", "Previously…"):
        for button in driver.find_all(name)[:1]:
            driver.click(button)
        for dialog in driver.widgets(kind=QDialog):
            driver.press(*["Right"] * 6, "End")
            dialog.close()
