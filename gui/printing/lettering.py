"""Text that keeps to the room it is given."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from gui.widgets.inks import IN_PRINT, unhinted
from gui.widgets.text import LEFT

LEADING = 1.3


def width_of(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def one_line(text: str) -> str:
    return " ".join(text.replace("\t", " ").splitlines())


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    ink: str = IN_PRINT.text,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, cut with an ellipsis."""
    painter.setFont(font)
    painter.setPen(QColor(ink))
    shown = QFontMetricsF(font).elidedText(one_line(text), Qt.TextElideMode.ElideRight, rect.width() + 0.5)
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, shown)


def shrunk(
    text: str, width: float, largest: int, smallest: int, bold: bool = False, serif: bool = False
) -> QFont:
    """The largest font in which the text fits on one line, or else the smallest."""
    fonts = [unhinted(size, bold, serif) for size in range(largest, smallest - 1, -1)]
    return next((font for font in fonts if width_of(text, font) <= width), fonts[-1])


def wrapped(text: str, font: QFont, width: float, most: int) -> list[str]:
    """At most `most` lines, of which the last ends with an ellipsis if there is more."""
    option, lines = QTextOption(), list[str]()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    for paragraph in map(one_line, text.strip().splitlines()):
        layout, units = QTextLayout(paragraph, font), paragraph.encode("utf-16-le")
        layout.setTextOption(option)
        layout.beginLayout()
        while len(lines) <= most and (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = 2 * line.textStart()  # Qt counts in UTF-16
            lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le", "ignore").rstrip())
        layout.endLayout()
        if len(lines) > most:
            return [*lines[: most - 1], f"{lines[most - 1]} …"]
    return lines
