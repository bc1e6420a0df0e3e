"""Plays the real window, offscreen, up to each moment that the README and the manual show."""

import argparse
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from PySide6.QtCore import QSettings
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from gui.app import launch
from gui.journal.replay_window import ReplayWindow
from gui.players.window import PlayersWindow
from gui.settings import preferences
from gui.text.language import set_language, tr
from gui.widgets.tile import Tile
from model import Session, create_campaign, new_campaign
from model.affrontement.state.fight import Fight, Phase
from model.campaign.autoplay import next_command
from model.campaign.commands import ShowHints
from model.campaign.dungeon import dungeon_demo
from model.core.resources import RESOURCES
from model.core.state import Campaign
from model.maps.editing import SetFog
from model.maps.fog import Veil
from tests.support.affrontement.master import GameMaster as AffrontementMaster
from tests.support.garde.master import GameMaster as GardeMaster
from tests.support.window.driver import Driver

SIZE = (1366, 768)
MOST_BYTES = 300_000
MOST_PRESSES = 100
MANUAL_WIDTH, ANIMATION_WIDTH = 780, 1024
FRAME_MILLISECONDS, MOST_FRAMES = 100, 110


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


def exploring(gm: Driver) -> None:
    gm.click(tr("Select the party"))


def replay(gm: Driver) -> QWidget:
    while command := next_command(gm.state):
        gm.document.submit(command)
    gm.click(tr("Replay the last fight"))
    window: ReplayWindow = gm.widgets(kind=ReplayWindow)[0]
    window.slider.setValue(window.slider.maximum() // 3)
    return window


def photograph(widget: QWidget, width: int | None = None) -> Image.Image:
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    picture = Image.frombytes("RGBX", (image.width(), image.height()), bytes(image.constBits())).convert(
        "RGB"
    )
    picture.thumbnail((width or picture.width, picture.height), Image.Resampling.LANCZOS)
    return picture


def save_a_turn(gm: AffrontementMaster, path: Path) -> None:
    """From the announcements to the end of the Narration, each frame for as long as it really lasted."""
    second_turn(gm, Phase.ANNOUNCE)
    preferences.remember("reduce_motion", False)
    frames, durations = [], []
    for _ in range(MOST_PRESSES):
        QTest.qWait(900)
        frames.append(photograph(gm.window, ANIMATION_WIDTH))
        durations.append(1300)
        gm.press("Return")
        if gm.state.get(Fight).phase is Phase.NARRATE:
            break
    for _ in range(MOST_FRAMES):
        start = time.monotonic()
        frames.append(photograph(gm.window, ANIMATION_WIDTH))
        QTest.qWait(max(10, FRAME_MILLISECONDS - round((time.monotonic() - start) * 1000)))
        durations.append(round((time.monotonic() - start) * 1000))
    preferences.remember("reduce_motion", True)
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=durations, loop=0, quality=70)
    print(f"{path} ({path.stat().st_size // 1000} kB)")


def save(widget: QWidget, path: Path) -> None:
    picture = photograph(widget)
    # Shades that no eye tells apart are merged until it fits. A palette would band the cards and the map.
    for step in (1, 2, 4, 8):
        picture.point([min(255, round(level / step) * step) for level in range(256)] * 3).save(
            path, optimize=True
        )
        if path.stat().st_size <= MOST_BYTES:
            break
    print(f"{path} ({path.stat().st_size // 1000} kB)")


# Each gives the window to photograph, if that is not the main one.
MOMENTS: dict[Callable[[Any], QWidget | None], tuple[type[Driver], Callable[[str], Campaign]]] = {
    affrontement: (AffrontementMaster, lambda code: new_campaign("affrontement", demo=True, language=code)),
    garde: (GardeMaster, lambda code: new_campaign("garde", demo=True, language=code)),
    creation: (AffrontementMaster, lambda code: new_campaign("affrontement", "The Tern", language=code)),
    players: (GardeMaster, lambda code: new_campaign("garde", demo=True, language=code)),
    exploring: (AffrontementMaster, dungeon_demo),
    replay: (AffrontementMaster, lambda code: new_campaign("affrontement", demo=True, language=code)),
}
IN_THE_README = (exploring, garde, creation, players)
IN_THE_MANUAL = (affrontement, garde, players, exploring, replay)


@contextmanager
def playing(moment: Callable[[Any], QWidget | None], code: str) -> Iterator[Any]:
    master, campaign = MOMENTS[moment]
    with TemporaryDirectory() as home:
        create_campaign(path := Path(home, "game.escarmouche"), campaign(code))
        set_language(code)
        gm = master(Path(home), None, SIZE)
        gm.window.play(Session(path))
        gm.document.submit(ShowHints(shown=False))
        QTest.qWait(100)
        yield gm
        gm.dispose()


def main() -> None:
    parser = argparse.ArgumentParser("run.py screenshots", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=RESOURCES / "screenshots")
    folder = parser.parse_args().folder
    manual = RESOURCES / "manual" if folder == parser.get_default("folder") else folder
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory() as home:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, home)
        launch.application()
        preferences.remember("reduce_motion", True)
        for code, moments in (("fr", IN_THE_MANUAL), ("en", MOMENTS)):
            (manual / code).mkdir(exist_ok=True)
            for moment in moments:
                with playing(moment, code) as gm:
                    shown = moment(gm) or gm.window
                    QTest.qWait(600)
                    if code == "en" and moment in IN_THE_README:
                        save(shown, folder / f"{moment.__name__}.png")
                    if moment in IN_THE_MANUAL:
                        photograph(shown, MANUAL_WIDTH).save(
                            manual / code / f"{moment.__name__}.jpg", quality=85
                        )
        with playing(affrontement, "en") as gm:
            save_a_turn(gm, folder / "turn.webp")


if __name__ == "__main__":
    main()
