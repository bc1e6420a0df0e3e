"""Draws a sentence whose spans each have a tone."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from gui.text.sentences import Span, Tone
from gui.widgets import theme
from gui.widgets.text import paint_line

TONES = {Tone.PLAIN: theme.TEXT, Tone.NAME: theme.TEXT, Tone.HARM: theme.BAD_TEXT, Tone.RESULT: theme.ACCENT}


def span_font(span: Span, size: int) -> QFont:
    return theme.font(size, bold=span.tone in (Tone.NAME, Tone.HARM))


def spans_width(spans: Sequence[Span], size: int) -> int:
    return sum(QFontMetrics(span_font(span, size)).horizontalAdvance(span.text) for span in spans)


def paint_spans(painter: QPainter, rect: QRectF, spans: Sequence[Span], sizes: Sequence[int]) -> None:
    """On one line, in the first size that fits."""
    size, room = next((s for s in sizes if spans_width(spans, s) < rect.width()), sizes[-1]), QRectF(rect)
    for span in spans:
        if room.width() > size:
            room.setLeft(
                room.left() + paint_line(painter, room, span.text, span_font(span, size), TONES[span.tone])
            )
