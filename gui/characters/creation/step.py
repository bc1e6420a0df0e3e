"""What every step of creation has."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.widgets.text import Heading


def points_left(count: int) -> str:
    if count < 0:
        return tr("{count} too many", count=-count)
    return tr("{count} left", count=count) if count else "✓"


def show_points(heading: Heading, count: int) -> None:
    heading.set_figure(points_left(count), alarming=count < 0)


class Progress(NamedTuple):
    text: str
    overspent: bool = False


class Step(QWidget):
    """`taught` carries the sentence about whatever is under the pointer, or has the focus."""

    taught = Signal(str)

    def __init__(self, document: CampaignDocument, title: str, advice: str) -> None:
        super().__init__()
        self.document, self.title, self.advice, self.id = document, title, advice, 0
        self.invitation = tr("Point at anything to read what it does in a fight.")
        self._lessons: dict[QObject, str] = {}

    def refresh(self) -> None:
        raise NotImplementedError

    def progress(self) -> Progress:
        """Shown beside the step's name, whichever step is open."""
        return Progress("")

    def teach(self, widget: QWidget, sentence: str) -> None:
        self._lessons[widget] = sentence
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.taught.emit(self._lessons.get(watched, ""))
        return False
