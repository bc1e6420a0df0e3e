"""The gesture of a beat, between two tokens: a swing, a shot, a charge, a shout, and how it ends."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from gui.widgets import theme
from model.core.beats import OUT, Act, BaseBeat, Changed, Verdict

STROKE = 380  # milliseconds
_WIDE = (Verdict.MISSED, Verdict.IN_VAIN)
_STOPPED = (Verdict.PARRIED, Verdict.ABSORBED)


def stroke_bounds(actor: QRectF, target: QRectF) -> QRectF:
    margin = 2 * max(actor.width(), target.width())
    return (actor | target).adjusted(-margin, -margin, margin, margin)


def _pen(colour: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap)


def _swing(painter: QPainter, edge: float, unit: float, progress: float) -> None:
    """A crescent that sweeps across the target's near side."""
    sweep = [-0.95 + 1.9 * progress * n / 14 for n in range(15)]

    def arc(radii: list[float]) -> list[QPointF]:
        return [
            QPointF(edge - unit * 0.7 + r * math.cos(a), r * math.sin(a))
            for a, r in zip(sweep, radii, strict=True)
        ]

    inner = [unit * (0.85 - 0.24 * math.sin(math.pi * n / 14)) for n in range(15)]
    painter.setPen(_pen(theme.ACCENT, 1.5))
    painter.setBrush(QColor(theme.PAPER_LIGHT))
    painter.drawPolygon(QPolygonF([*arc([unit * 0.85] * 15), *reversed(arc(inner))]))


def _shot(painter: QPainter, start: float, end: float, unit: float, progress: float) -> None:
    tip = start + (end - start) * progress
    painter.setPen(_pen(theme.ACCENT, 1.5, Qt.PenStyle.DotLine))
    painter.drawLine(QLineF(start, 0, tip, 0))
    painter.setPen(_pen(theme.PAPER_LIGHT, 2.5))
    for dx, dy in ((0.8, 0), (0.22, 0.14), (0.22, -0.14)):
        painter.drawLine(QLineF(max(start, tip - unit * dx), unit * dy, tip, 0))


def _charge(painter: QPainter, length: float, unit: float, progress: float) -> None:
    for side, lag in ((-0.28, 0.3), (0, 0), (0.28, 0.2)):
        painter.setPen(_pen(theme.PAPER_LIGHT if not side else theme.ACCENT, 2.5))
        painter.drawLine(
            QLineF(length * lag * progress, side * unit, max(0, length * progress - unit * 0.55), side * unit)
        )


def _call(painter: QPainter, unit: float, length: float, progress: float) -> None:
    """Toward a target, or else all round."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ring in (0.7, 0.95, 1.2):
        radius = unit * (0.5 + (ring - 0.5) * progress)
        painter.setPen(_pen(theme.ACCENT, 2))
        span = 80 if length else 360
        painter.drawArc(QRectF(-radius, -radius, 2 * radius, 2 * radius), -span * 8, span * 16)
    if length > 1.8 * unit:
        painter.setPen(_pen(theme.ACCENT, 1.5, Qt.PenStyle.DotLine))
        painter.drawLine(QLineF(1.3 * unit, 0, 1.3 * unit + (length - 1.8 * unit) * progress, 0))


def _burst(painter: QPainter, centre: QPointF, near: float, far: float, colour: str) -> None:
    painter.setPen(_pen(colour, 2.5))
    for ray in range(8):
        way = QPointF(math.cos((ray + 0.5) * math.pi / 4), math.sin((ray + 0.5) * math.pi / 4))
        painter.drawLine(centre + way * near, centre + way * far)


def paint_stroke(painter: QPainter, beat: BaseBeat, actor: QRectF, target: QRectF, now: int) -> None:
    if actor.isNull():
        return
    progress, after = min(1, now / STROKE), max(0, min(1, (now - STROKE) / 160))
    unit, victim = max(22, actor.width()), actor if target.isNull() else target
    way = QLineF(actor.center(), victim.center())
    length, radius = way.length(), victim.width() / 2
    painter.save()
    painter.translate(actor.center())
    painter.rotate(-way.angle())
    painter.save()
    if beat.verdict in _WIDE and beat.act in (Act.SWING, Act.SHOT):
        painter.rotate(math.degrees(math.atan2(radius * 1.5, length)))
        painter.setOpacity(0.6)
    if beat.act is Act.SWING and beat.verdict and length:
        _swing(
            painter,
            min(length - radius, 2 * unit) if beat.verdict in _WIDE else length - radius,
            unit,
            progress,
        )
    elif beat.act is Act.SHOT and beat.verdict and length:
        _shot(
            painter, unit / 2, length + (radius if beat.verdict in _WIDE else -radius * 0.6), unit, progress
        )
    elif beat.act is Act.CHARGE:
        _charge(painter, length, unit, progress)
    elif beat.act is Act.CALL:
        _call(painter, unit, length, progress)
    painter.restore()
    if after and beat.verdict in _STOPPED and length:
        guard = QRectF(length - radius * 1.25, -radius * 1.25, radius * 2.5, radius * 2.5)
        painter.setPen(_pen(theme.GLASS, 4))
        painter.drawArc(guard, round((180 - 55 * after) * 16), round(110 * after * 16))
    falls = any(change.measure == OUT and change.after for change in beat.effects_of(Changed))
    if after and (falls or beat.act is Act.HARM):
        _burst(painter, QPointF(length, 0), radius * 1.15, radius * (1.15 + 0.55 * after), theme.BADLY_HURT)
    painter.restore()
