"""Sets the log's entries as paragraphs."""

import re
from collections.abc import Sequence

from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument

from gui.table.log_entry import Entry
from gui.text.sentences import Tone
from gui.widgets import theme
from gui.widgets.spans import TONES, span_font

INDENT = 9


def rewrite_from(page: QTextDocument, entries: Sequence[Entry], same: int) -> None:
    """The first `same` paragraphs stay as they are."""
    cursor = QTextCursor(page.findBlockByNumber(max(0, same - 1)))
    cursor.beginEditBlock()
    if same:
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
    cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
    cursor.removeSelectedText()
    for number, entry in enumerate(entries[same:], start=same):
        block = QTextBlockFormat()
        block.setTopMargin(3)
        block.setLeftMargin(INDENT * entry.depth)
        cursor.insertBlock(block) if number else cursor.setBlockFormat(block)
        for span in entry.spans:
            letters = QTextCharFormat()
            letters.setFont(span_font(span, 12))
            letters.setFontItalic(entry.colour == theme.PAPER_DARK)
            letters.setForeground(QColor(entry.colour or TONES[span.tone]))
            text = re.sub(r"(?<=[0-9]) ", "\xa0", span.text) if span.tone is Tone.HARM else span.text
            cursor.insertText(re.sub("[\r\n\u2029]", "\u2028", text), letters)
    cursor.endEditBlock()
