"""The journal as Markdown or PDF."""

import re
from collections.abc import Callable, Iterable
from itertools import count

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QPageLayout,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextImageFormat,
)

from gui.journal.board_picture import BoardPictures
from gui.journal.wording import Paragraph, Style
from gui.printing.pdf import a4_writer
from gui.text.sentences import Tone
from gui.widgets import theme
from model.journal.replay import Replay

Stored = Callable[[str], bytes | None]

_MARKS = {Style.DAY: "## ", Style.CHAPTER: "### ", Style.TURN: "#### ", Style.LINE: "- ", Style.WORDS: "> "}
_SIZES = {Style.DAY: 21, Style.CHAPTER: 17}
PICTURE_WIDTH = 560


def _escaped(text: str) -> str:
    """Nothing that a user wrote becomes a link, a tag, a list or a heading."""
    text = re.sub(r"[\\`*_\[\]<>&#|~$]|:(?=/|\w+:)|(?<=www)\.|@", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)


def markdown(title: str, every: Iterable[Paragraph]) -> bytes:
    lines, previous = [f"# {_escaped(title)}"], None
    for paragraph in every:
        lines += [""] * (paragraph.style is not Style.LINE or previous is not Style.LINE)
        lines.append(_MARKS[paragraph.style] + _escaped(paragraph.text))
        previous = paragraph.style
    return "\n".join((*lines, "")).encode()


def write_paragraph(cursor: QTextCursor, paragraph: Paragraph, on_paper: bool) -> None:
    style, block = paragraph.style, QTextBlockFormat()
    block.setTopMargin({Style.DAY: 18, Style.CHAPTER: 12, Style.TURN: 7}.get(style, 2))
    block.setLeftMargin(0 if style in _SIZES else 10 if style is Style.TURN else 20)
    cursor.insertBlock(block) if cursor.position() else cursor.setBlockFormat(block)
    for span in paragraph.spans:
        letters = QTextCharFormat()
        bold = style is Style.TURN or span.tone is not Tone.PLAIN
        letters.setFont(
            theme.title_font(_SIZES[style]) if style in _SIZES else theme.font(12 if on_paper else 13, bold)
        )
        letters.setFontItalic(style is Style.WORDS)
        ink, harm, heading = (
            (theme.INK, theme.RED_INK, theme.AMBER_INK)
            if on_paper
            else (theme.TEXT, theme.BAD_TEXT, theme.ACCENT)
        )
        letters.setForeground(
            QColor(heading if style in (Style.DAY, Style.TURN) else harm if span.tone is Tone.HARM else ink)
        )
        cursor.insertText(re.sub("[\r\n\u2029]", "\u2028", span.text), letters)


def _add_board(cursor: QTextCursor, image: QImage) -> None:
    name, picture = f"board-{cursor.position()}", QTextImageFormat()
    cursor.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
    picture.setName(name)
    picture.setWidth(PICTURE_WIDTH)
    picture.setHeight(PICTURE_WIDTH * image.height() / image.width())
    cursor.insertBlock()
    cursor.insertImage(picture)


def _keep_with_what_follows(document: QTextDocument, headings: set[int]) -> None:
    """Or a picture that starts a page would leave its title on the one before."""

    def page(block: QTextBlock) -> float:
        # A block whose first line went over to the next page still begins on this one.
        top = document.documentLayout().blockBoundingRect(block).top() + block.layout().boundingRect().top()
        return top // document.pageSize().height()

    for number in sorted(number for number in headings if number - 1 not in headings):
        document.pageCount()  # finishes the layout: a change made halfway through it loses lines
        first = document.findBlockByNumber(number)
        body = document.findBlockByNumber(next(n for n in count(number) if n not in headings))
        if body.isValid() and page(first) < page(body):
            new_page = QTextBlockFormat()
            new_page.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
            QTextCursor(first).mergeBlockFormat(new_page)


def pdf(title: str, every: Iterable[Paragraph], rules: str, stored: Stored, for_players: bool) -> bytes:
    document, boards = QTextDocument(), BoardPictures(stored)
    cursor, letters, headings = QTextCursor(document), QTextCharFormat(), set[int]()
    letters.setFont(theme.title_font(28))
    cursor.insertText(title, letters)
    for paragraph in every:
        write_paragraph(cursor, paragraph, on_paper=True)
        if paragraph.style not in (Style.LINE, Style.WORDS):
            headings.add(cursor.blockNumber())
        has_board = paragraph.style is Style.CHAPTER and paragraph.chapter.can_be_replayed
        if has_board and (image := boards.of(Replay(paragraph.chapter, rules, stored, for_players))):
            _add_board(cursor, image)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = a4_writer(buffer, title)
    writer.setPageMargins(QMarginsF(20, 16, 20, 16), QPageLayout.Unit.Millimeter)
    document.setPageSize(QRectF(writer.pageLayout().paintRectPixels(writer.resolution())).size())
    _keep_with_what_follows(document, headings)
    document.print_(writer)
    return bytes(buffer.data().data())
