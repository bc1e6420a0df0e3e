"""The log, read a page at a time, and the line in which the GM adds to it."""

from PySide6.QtGui import QColor, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.fields import LineField
from gui.widgets.layout import column
from gui.widgets.text import Heading
from model.campaign.commands import Narrate
from model.storage.history import LogLine

PAGE = 60
MOST_LINES = 400
_COLOURS = {
    "log.turn": theme.ACCENT,
    "log.won": theme.ACCENT,
    "log.ended": theme.ACCENT,
    "log.out": theme.BAD_TEXT,
    "log.forced": theme.BAD_TEXT,
    "log.narration": theme.PAPER_DARK,
    "log.npc_choice": theme.MUTED,
    "log.rolled": theme.MUTED,
    "log.rolled_total": theme.MUTED,
}
_BOLD = ("log.turn", "log.won", "log.ended", "log.out")


class LogText(QTextEdit):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(readOnly=True)
        self._campaign = document
        self._lines: list[LogLine] = []
        self._following = True
        self.setAccessibleName(tr("Log"))
        self.setPlaceholderText(tr("Whatever happens is written here."))
        self.setUndoRedoEnabled(False)
        self.setMinimumHeight(40)
        self.document().setDocumentMargin(0)
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        document.logged.connect(self._append)
        document.rewound.connect(self._reload)
        self._reload()

    def _reload(self) -> None:
        self._following = True
        self._rewrite(self._campaign.log(PAGE))

    def _rewrite(self, lines: list[LogLine]) -> None:
        self._lines = []
        self.clear()
        self._write(lines)

    def _append(self, count: int) -> None:
        if len(self._lines) > MOST_LINES:
            self._reload()
        else:
            self._following = True
            self._write(self._campaign.log(count))

    def _write(self, lines: list[LogLine]) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for line in lines:
            key, block, letters = line.message.key, QTextBlockFormat(), QTextCharFormat()
            block.setTopMargin(7 if key == "log.turn" else 3)
            letters.setFont(theme.font(12, bold=key in _BOLD))
            letters.setFontItalic(key == "log.narration")
            letters.setForeground(QColor(_COLOURS.get(key, theme.TEXT)))
            if self._lines:
                cursor.insertBlock(block)
            cursor.insertText(word(line.message), letters)
            self._lines.append(line)
        cursor.endEditBlock()
        self._follow()

    def _follow(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum()
        if (
            bar.sliderPosition() == 0
            and self._lines
            and (older := self._campaign.log(PAGE, self._lines[0].id))
        ):
            height = self.document().size().height()
            self._rewrite([*older, *self._lines])
            added = round(self.document().size().height() - height)
            bar.setMaximum(max(bar.maximum(), added))
            bar.setValue(added)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._follow()


class LogView(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self.text = LogText(document)
        self._entry = LineField(tr("Add a line to the log"), self._narrate, tr("Tell what happens…"))
        self._entry.commits_on_leaving = False
        self._entry.setFont(theme.font(12))
        self.setLayout(column(Heading(tr("Log"), on_paper=False), (self.text, 1), self._entry, gap=5))

    def _narrate(self, text: str) -> None:
        if self._document.submit(Narrate(text=text)):
            self._entry.clear()
