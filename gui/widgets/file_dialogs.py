"""Asks the GM for a file."""

from collections.abc import Collection, Iterable
from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from gui.settings import preferences
from gui.settings.file_names import safe_stem, untaken
from gui.text.language import language, tr
from model.storage.schema import SUFFIX

PORTRAITS = "*.png *.jpg *.jpeg *.webp *.gif *.bmp *.tif *.tiff *.avif *.ico *.tga *.ppm *.qoi"


def _reword() -> None:
    """Qt gave these labels of its own dialog a mnemonic, and its catalogues have not followed."""
    dialog = QApplication.activeModalWidget()
    if language() != "en" and isinstance(dialog, QtWidgets.QFileDialog):
        dialog.setLabelText(dialog.DialogLabel.LookIn, tr("Look in:"))
        dialog.setLabelText(dialog.DialogLabel.FileType, tr("Files of type:"))


def _dialog() -> type[QFileDialog]:
    QTimer.singleShot(0, _reword)
    return QFileDialog


def _usual_folder() -> Path:
    """Given one that does not exist yet, the dialog would open wherever the app was started."""
    folder = preferences.campaigns_folder()
    return folder if folder.is_dir() else Path.home()


def _campaigns() -> str:
    return f"{tr('Campaigns')} (*{SUFFIX});;{tr('All files')} (*)"


def campaign_to_open(parent: QWidget, title: str) -> Path | None:
    name, _ = _dialog().getOpenFileName(parent, title, str(_usual_folder()), _campaigns())
    return Path(name) if name else None


def place_for_a_copy(parent: QWidget, original: Path) -> Path | None:
    """It does not offer to replace a file, since a campaign is never overwritten."""
    proposed = _usual_folder() / tr("{name} (copy)", name=original.stem)
    name, _ = _dialog().getSaveFileName(
        parent,
        tr("Save a copy…"),
        f"{proposed}{SUFFIX}",
        _campaigns(),
        options=QFileDialog.Option.DontConfirmOverwrite,
    )
    return Path(name if name.endswith(SUFFIX) else name + SUFFIX) if name else None


def picture_to_open(parent: QWidget) -> Path | None:
    kinds = f"{tr('Pictures')} ({PORTRAITS});;{tr('All files')} (*)"
    name, _ = _dialog().getOpenFileName(parent, tr("Choose a portrait…"), str(Path.home()), kinds)
    return Path(name) if name else None


def _kinds(what: str, suffixes: Iterable[str]) -> str:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    return f"{what} ({patterns});;{tr('All files')} (*)"


def map_picture_to_open(parent: QWidget, suffixes: Iterable[str]) -> Path | None:
    kinds = _kinds(tr("Pictures"), suffixes)
    name, _ = _dialog().getOpenFileName(parent, tr("Picture of the map"), str(Path.home()), kinds)
    return Path(name) if name else None


def files_to_import(parent: QWidget, what: str, suffixes: Collection[str]) -> list[Path]:
    """It starts where the last were found. The first time, among the campaigns if one of them would do."""
    first = _usual_folder() if SUFFIX in suffixes else Path.home()
    start = preferences.import_folder(kind := "any" if SUFFIX in suffixes else "maps") or first
    names, _ = _dialog().getOpenFileNames(parent, tr("Import…"), str(start), _kinds(what, suffixes))
    if names:
        preferences.remember(f"import_folder/{kind}", str(Path(names[0]).parent))
    return list(map(Path, names))


def place_to_save(parent: QWidget, title: str, proposed_name: str, filter: str) -> Path | None:
    """`proposed_name` is any text followed by a suffix, which is given to a name typed without it."""
    stem, _, suffix = proposed_name.rpartition(".")
    proposed = Path.home() / f"{safe_stem(stem)}.{suffix}"
    name, _ = _dialog().getSaveFileName(parent, title, str(proposed), filter)
    if not name or Path(name).suffix:
        return Path(name) if name else None
    # The dialog asked about replacing the name as typed, not about this one.
    return untaken(Path(name).parent, Path(name).name, f".{suffix}")
