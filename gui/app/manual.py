"""Shows the manual's pages."""

import re
from functools import cache
from textwrap import shorten
from typing import NamedTuple

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeyEvent, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QTextBrowser, QWidget

from gui.text.keys import written_keys
from gui.text.language import language, tr
from gui.widgets import theme
from gui.widgets.button import Button
from gui.widgets.fields import LineField
from gui.widgets.layout import column, row
from model.core.resources import RESOURCES
from model.core.spelling import folded

EXCERPT = 160  # letters


class Found(NamedTuple):
    page: str
    title: str
    excerpt: str


@cache
def _blocks(code: str) -> list[Found]:
    """Each paragraph, list item and row of the manual, as plain text."""
    found = []
    for path in sorted((RESOURCES / "manual" / code).glob("*.md")):
        text = re.sub(r"!\[.*|\[([^]]*)\]\([^)]*\)|[*`#]", r"\1", path.read_text(encoding="utf-8"))
        title, *blocks = (" ".join(block.split()) for block in re.split(r"\n\n|\n(?=[-|]|\d\.)", text))
        found += [
            Found(path.stem, title, block.strip("-| ").replace(" | ", " · ")) for block in (title, *blocks)
        ]
    return found


def search_manual(text: str) -> list[Found]:
    """Whatever the accents."""
    words = [folded(word) for word in text.split()]
    return [block for block in _blocks(language()) if all(word in folded(block.excerpt) for word in words)]


class Page(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(tr("Manual"))
        self.setFont(theme.font(13))
        self.sourceChanged.connect(self._space_out)
        self.sourceChanged.connect(self._name_keys)
        self.turn_to(name)

    def turn_to(self, name: str) -> None:
        path = RESOURCES / "manual" / language() / f"{name}.md"
        self.setSource(QUrl.fromLocalFile(str(path)), QTextDocument.ResourceType.MarkdownResource)

    def show_word(self, word: str) -> None:
        """Selects the first paragraph that has it."""
        block = self.document().begin()
        while block.isValid() and word not in folded(block.text()):
            block = block.next()
        if block.isValid():
            (cursor := QTextCursor(block)).movePosition(
                QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
            )
            self.setTextCursor(cursor)
            top = self.document().documentLayout().blockBoundingRect(block).top()
            self.verticalScrollBar().setValue(round(top) - 12)
        self.setFocus()

    def _name_keys(self) -> None:
        """The pages are written for a PC's keyboard."""
        cursor = QTextCursor(self.document())
        for start, end, name in reversed(written_keys(self.document().toRawText())):
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(name)

    def _space_out(self) -> None:
        """Qt sets Markdown solid."""
        self.document().setIndentWidth(20)
        block = self.document().begin()
        while block.isValid():
            spacing = block.blockFormat()
            if spacing.headingLevel() or block.textList():
                spacing.setTopMargin(16 if spacing.headingLevel() and block.position() else 0)
                spacing.setBottomMargin(6)
                QTextCursor(block).setBlockFormat(spacing)
            block = block.next()
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                table = frame.format()
                table.setCellPadding(5)
                table.setBorderBrush(theme.faded(theme.HOVER, 1))
                frame.setFormat(table)


class Manual(QDialog):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Manual"))
        self.page = page = Page(name)
        back = Button(tr("Previous page"), page.backward, icon="undo")
        back.setEnabled(False)
        page.backwardAvailable.connect(back.setEnabled)
        contents = Button(tr("Contents"), lambda: page.turn_to("index"), icon="book")
        self.results = QListWidget()
        self.search = LineField(tr("Search the manual"), lambda _: self._open(self.results.item(0)))
        self.search.commits_on_leaving = False
        self.search.textChanged.connect(self._search)
        self.results.setAccessibleName(tr("Pages found"))
        self.results.setWordWrap(True)
        self.results.setSpacing(4)
        self.results.itemClicked.connect(self._open)
        self.results.itemActivated.connect(self._open)
        page.sourceChanged.connect(lambda: self.search.clear())
        top = row(contents, back, (self.search, 1))
        self.setLayout(column(top, page, self.results, margins=(20, 12, 20, 20)))
        self.results.hide()
        page.setFocus()
        self.resize(860, 640)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter typed over the page begins a search."""
        if event.text().isalnum():
            self.search.setFocus()
            self.search.insert(event.text())
        else:
            super().keyPressEvent(event)

    def _search(self, text: str) -> None:
        self.results.clear()
        for found in search_manual(text) if text.strip() else ():
            item = QListWidgetItem(
                f"{found.title.upper()}\n{shorten(found.excerpt, EXCERPT, placeholder='…')}"
            )
            item.setData(Qt.ItemDataRole.UserRole, found.page)
            self.results.addItem(item)
        if not self.results.count():
            self.results.addItem(tr("Nothing here."))
        self.results.setVisible(bool(text.strip()))
        self.page.setVisible(not text.strip())

    def _open(self, item: QListWidgetItem | None) -> None:
        if item and (name := item.data(Qt.ItemDataRole.UserRole)):
            word = folded(self.search.text().split()[0])
            self.page.turn_to(name)
            self.search.clear()
            self.page.show_word(word)
