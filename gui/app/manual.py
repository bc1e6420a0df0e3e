"""Shows the manual's pages."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from gui.text.keys import written_keys
from gui.text.language import language, tr
from gui.widgets import theme
from gui.widgets.button import Button
from gui.widgets.layout import column, row
from model.core.resources import RESOURCES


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
        self.setLayout(column(row(contents, back, None), page, margins=(20, 12, 20, 20)))
        page.setFocus()
        self.resize(860, 640)
