"""A campaign's backups by date, each with a way back to it."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QDialog, QWidget

from gui.text.language import language, tr
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.fields import ENTER_KEYS
from gui.widgets.layout import column, framed, row
from gui.widgets.text import Label
from model import FileProblem, read_campaign
from model.core.state import BaseCharacter
from model.storage.backup_folder import backup_folder, backups_of, date_of

WIDTH = 620


def _written(date: datetime) -> str:
    moment, locale = QDateTime.fromSecsSinceEpoch(int(date.timestamp())), QLocale(language())
    return locale.toString(moment, "dddd d MMMM yyyy, HH:mm")


def _size(files: list[Path]) -> str:
    total = sum(file.stat().st_size for file in files)
    return QLocale(language()).formattedDataSize(total, 1, QLocale.DataSizeFormat.DataSizeSIFormat)


class BackupsDialog(QDialog):
    def __init__(self, window: QWidget, campaign: Path, restore: Callable[[Path], object]) -> None:
        super().__init__(window)
        self._restore = restore
        self._buttons: list[Button] = []
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Backups"))
        self.setFixedWidth(WIDTH)
        backups = backups_of(campaign)
        lines = [self._line(backup, date) for backup in backups if (date := date_of(backup))]
        advice = (
            tr("Restoring loses nothing: the present file is kept beside the campaign, under another name.")
            if lines
            else tr("No backup yet. One is made after opening, then every twenty minutes of play.")
        )
        room = Label(tr("{size} in all", size=_size(backups)) if lines else "", theme.MUTED, theme.font(12))
        room.explain(str(backup_folder(campaign)))
        close = Button(tr("Close"), self.reject).sized(13, 31)
        self.setLayout(
            column(
                Label(campaign.stem, font=theme.title_font(22)),
                Label(advice, theme.MUTED, wrap=True),
                *([framed(column(*lines, gap=4, margins=12), "paper")] if lines else []),
                row(room, None, close),
                gap=theme.MARGIN,
                margins=20,
            )
        )
        (*self._buttons, close)[0].setFocus()

    def _line(self, backup: Path, date: datetime) -> QWidget:
        when = Label(_written(date), theme.INK, theme.font(14))
        name = tr("Restore the backup of {date}", date=_written(date))
        look = Look.PAPER if self._buttons else Look.INKED
        button = Button(tr("Restore"), partial(self._choose, backup), look=look, name=name).sized(13, 28)
        try:
            count = len(read_campaign(backup).all(BaseCharacter))
        except FileProblem:
            about = Label(tr("cannot be read"), theme.RED_INK, theme.font(12))
            button.setEnabled(False)
            button.set_look(Look.PAPER_QUIET)
        else:
            about = Label(tr("{count:# character|# characters}", count=count), theme.INK_SOFT, theme.font(12))
            self._buttons.append(button)
        return framed(row((when, 1), about, button, gap=12))

    def _choose(self, backup: Path) -> None:
        self.accept()
        self._restore(backup)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and isinstance(button := self.focusWidget(), QAbstractButton):
            button.click()
        else:
            super().keyPressEvent(event)
