"""Asks the GM for a file."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from gui import settings
from gui.language import tr
from model.storage.schema import SUFFIX


def _campaigns() -> str:
    return f"{tr('Campaigns')} (*{SUFFIX});;{tr('All files')} (*)"


def campaign_to_open(parent: QWidget) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(
        parent, tr("Open a campaign…"), str(settings.campaigns_folder()), _campaigns()
    )
    return Path(name) if name else None


def place_for_a_copy(parent: QWidget, original: Path) -> Path | None:
    """It does not offer to replace a file, since a campaign is never overwritten."""
    proposed = settings.campaigns_folder() / tr("{name} (copy)", name=original.stem)
    name, _ = QFileDialog.getSaveFileName(
        parent,
        tr("Save a copy…"),
        f"{proposed}{SUFFIX}",
        _campaigns(),
        options=QFileDialog.Option.DontConfirmOverwrite,
    )
    return Path(name if name.endswith(SUFFIX) else name + SUFFIX) if name else None


def picture_to_open(parent: QWidget) -> Path | None:
    kinds = f"{tr('Pictures')} (*.png *.jpg *.jpeg *.webp *.gif *.bmp);;{tr('All files')} (*)"
    name, _ = QFileDialog.getOpenFileName(parent, tr("Choose a portrait…"), str(Path.home()), kinds)
    return Path(name) if name else None
