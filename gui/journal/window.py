"""The journal's window."""

from functools import partial

from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QColor, QContextMenuEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from gui.document.document import CampaignDocument
from gui.journal.actions import copy_journal, fill_exports, offer_retraction, replay, show_recap
from gui.journal.export import write_paragraph
from gui.journal.reading import read_paragraphs
from gui.journal.wording import Paragraph, Style, as_text, matching
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Switch
from gui.widgets.dialog import plain_field
from gui.widgets.fields import is_all_selected
from gui.widgets.layout import column, row
from gui.widgets.menu import Menu, pop_up
from gui.widgets.text import Label

MOST_SHOWN = 3000  # paragraphs


class _Pages(QTextBrowser):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._campaign = document
        self.found: list[Paragraph] = []
        self.setAccessibleName(tr("Journal"))
        self.setOpenLinks(False)
        self.setUndoRedoEnabled(False)

    def createMimeDataFromSelection(self) -> QMimeData:
        """All of it is more than is shown."""
        if not is_all_selected(self):
            return super().createMimeDataFromSelection()
        (data := QMimeData()).setText(as_text(self.found))
        return data

    def _fill_menu(self, told: str | None, menu: Menu) -> None:
        offer_retraction(menu, self._campaign, told)
        menu.item(tr("Copy the selection"), self.copy, enabled=self.textCursor().hasSelection())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        shown, number = self.found[-MOST_SHOWN:], self.cursorForPosition(event.pos()).blockNumber()
        pop_up(self, partial(self._fill_menu, shown[number].told if shown else None), event.pos())

    def write(self, found: list[Paragraph]) -> None:
        self.found = found
        self.clear()
        cursor, link = QTextCursor(self.document()), QTextCharFormat()
        link.setFont(theme.font(13, bold=True))
        link.setForeground(QColor(theme.GOOD_TEXT))
        link.setAnchor(True)
        cursor.beginEditBlock()
        for number, paragraph in list(enumerate(found))[-MOST_SHOWN:]:
            write_paragraph(cursor, paragraph, on_paper=False)
            if paragraph.style is Style.CHAPTER and paragraph.chapter.can_be_replayed:
                cursor.insertText("   ")
                link.setAnchorHref(f"fight:{number}")
                cursor.insertText(f"▸ {tr('Replay')}", link)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.End)


class JournalWindow(QDialog):
    def __init__(self, parent: QWidget, document: CampaignDocument) -> None:
        super().__init__(parent)
        self._document, self._every = document, list[Paragraph]()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Journal"))
        self.pages, self._note = _Pages(document), Label(colour=theme.MUTED, font=theme.font(12), wrap=True)
        self.pages.anchorClicked.connect(self._replay)
        self.search = plain_field(tr("Search the journal"))
        self.search.textChanged.connect(self._filter)
        self._theirs = Switch(tr("As the players know it"), self._set_theirs)
        buttons = row(
            Button(tr("Previously…"), partial(show_recap, document), icon="screen").explained(
                tr("Shows the players a recap of the last evening.")
            ),
            None,
            Button(tr("Copy it all"), lambda: copy_journal(document, self._theirs.isChecked()), icon="copy"),
            Button(tr("Export the journal"), menu=lambda menu: fill_exports(menu, parent, document)),
        )
        self.setLayout(
            column(row((self.search, 1), self._theirs), self._note, (self.pages, 1), buttons, margins=14)
        )
        self.resize(760, min(720, parent.window().height() - 30))
        document.stepped.connect(self._read)
        self._read()

    def _set_theirs(self, theirs: bool) -> None:
        self._theirs.setChecked(theirs)
        self._read()

    def _read(self) -> None:
        self._every = []
        self._document.read_log(
            lambda: self._every.extend(read_paragraphs(self._document.session, self._theirs.isChecked()))
        )
        self._filter()

    def _filter(self) -> None:
        self.pages.write(found := matching(self._every, self.search.text()))
        older = tr(
            "Only the last {count} lines are shown. Searching, copying and exporting take them all.",
            count=MOST_SHOWN,
        )
        self._note.setText(older if len(found) > MOST_SHOWN else "" if found else tr("Nothing here."))
        self._note.setVisible(bool(self._note.text()))

    def _replay(self, link: QUrl) -> None:
        replay(self.parentWidget() or self, self._document, self.pages.found[int(link.path())].chapter)


def open_journal(widget: QWidget, document: CampaignDocument) -> None:
    """It is modal: it would otherwise be read again at each step of the game."""
    window = JournalWindow(widget, document)
    window.open()
    window.search.setFocus()
