"""Plays the real window, offscreen, up to each moment that the README shows."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PySide6.QtCore import QSettings
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from gui.app import launch
from gui.players.window import PlayersWindow
from gui.settings import preferences
from gui.widgets.tile import Tile
from model import Session, create_campaign, new_campaign
from model.affrontement.state.fight import Fight, Phase
from model.campaign.commands import ShowHints
from model.core.resources import RESOURCES
from model.maps.editing import SetFog
from model.maps.fog import Veil
from tests.support.affrontement.master import GameMaster as AffrontementMaster
from tests.support.garde.master import GameMaster as GardeMaster
from tests.support.window.driver import Driver

SIZE = (1366, 768)
MOST_BYTES = 300_000
MOST_PRESSES = 100


def play_until(gm: Driver, reached: Callable[[], object], what: str) -> None:
    """Enter takes the app's own suggestion, and the demos' dice are seeded."""
    for _ in range(MOST_PRESSES):
        if reached():
            return
        gm.press("Return")
    sys.exit(f"The demo never came to {what}.")


def second_turn(gm: AffrontementMaster, phase: Phase) -> None:
    def reached() -> bool:
        fight = gm.state.get(Fight)
        return bool(fight.turn == 2 and fight.phase is phase)

    play_until(gm, reached, f"the phase '{phase}' of its second turn")


def affrontement(gm: AffrontementMaster) -> None:
    """The first turn's cards are in hand, and each announcement has its odds."""
    second_turn(gm, Phase.ANNOUNCE)
    gm.select("Gaspard")


def garde(gm: GardeMaster) -> None:
    def worth_spreading() -> bool:
        return bool(gm.table.action.scores.isVisible() and sum(gm.spread) >= 3)

    play_until(gm, worth_spreading, "a margin of 3")


def creation(gm: AffrontementMaster) -> None:
    gm.click("Add characters")
    gm.click("Guided creation")
    gm.press("Ctrl+A")
    gm.type("Aliénor")
    gm.click("Duellist")
    gm.click(next(tab for tab in gm.widgets(kind=Tile) if tab.label == "Abilities"))
    gm.tab_to(gm.find_all("Melee")[0])


def players(gm: GardeMaster) -> PlayersWindow:
    gm.document.submit(SetFog(veil=Veil.SIGHT, sight_metres=5))
    garde(gm)
    gm.press("F7")
    [screen] = (window for window in QApplication.topLevelWidgets() if isinstance(window, PlayersWindow))
    screen.resize(*SIZE)
    return screen


def save(widget: QWidget, path: Path) -> None:
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    picture = Image.frombytes("RGBX", (image.width(), image.height()), bytes(image.constBits())).convert(
        "RGB"
    )
    # Shades that no eye tells apart are merged until it fits. A palette would band the cards and the map.
    for step in (1, 2, 4, 8):
        picture.point([min(255, round(level / step) * step) for level in range(256)] * 3).save(
            path, optimize=True
        )
        if path.stat().st_size <= MOST_BYTES:
            break
    print(f"{path} ({path.stat().st_size // 1000} kB)")


# Each gives the window to photograph, if that is not the main one.
MOMENTS: tuple[tuple[Callable[[Driver], QWidget | None], type[Driver], str, bool], ...] = (
    (affrontement, AffrontementMaster, "affrontement", True),
    (garde, GardeMaster, "garde", True),
    (creation, AffrontementMaster, "affrontement", False),
    (players, GardeMaster, "garde", True),
)


def main() -> None:
    parser = argparse.ArgumentParser("run.py screenshots", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=RESOURCES / "screenshots")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory() as home:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, home)
        launch.application()
        preferences.remember("reduce_motion", True)
        for moment, master, rules, demo in MOMENTS:
            path = Path(home, f"{moment.__name__}.escarmouche")
            create_campaign(path, new_campaign(rules, None if demo else "The Tern", demo=demo, language="en"))
            gm = master(Path(home), None, SIZE)
            gm.window.play(Session(path))
            gm.document.submit(ShowHints(shown=False))
            QTest.qWait(100)
            shown = moment(gm) or gm.window
            QTest.qWait(600)
            save(shown, folder / f"{moment.__name__}.png")
            gm.dispose()


if __name__ == "__main__":
    main()
