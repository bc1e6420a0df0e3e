"""What a row says of a fighter at a glance: both gauges, the conditions, and how many are coming at them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.board.tokens import Status
from gui.document.health import Health
from gui.sheet.paper import Stamp
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.art import draw_icon, painting
from gui.widgets.bars import paint_bar
from gui.widgets.text import LEFT, paint_line, tip

BARS_WIDTH = 72
BADGE = 15
MOST_BADGES = 2
WIDTH = BARS_WIDTH + MOST_BADGES * BADGE + 28
MOST_IN_A_BAND = 12


def paint_badges(painter: QPainter, rect: QRectF, badges: Sequence[str], most: int) -> None:
    shown = badges if len(badges) <= most else badges[: most - 1]
    for place, badge in enumerate(shown):
        draw_icon(
            painter, badge, rect.x() + (place + 0.5) * BADGE, rect.center().y(), BADGE - 1, theme.ACCENT
        )
    if more := len(badges) - len(shown):
        room = rect.adjusted(len(shown) * BADGE, 0, 4, 0)
        paint_line(painter, room, f"+{more}", theme.font(10, bold=True), theme.ACCENT)


class Strip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.healths: Sequence[Health] = ()
        self.badges: Sequence[str] = ()
        self.attackers: Sequence[str] = ()
        self.setFixedSize(WIDTH, 24)
        self.setAccessibleName(tr("Health"))

    def show_health(self, healths: Sequence[Health], status: Status, attackers: Sequence[str] = ()) -> None:
        """Several healths are those of a band, of which it shows only how near each is to falling."""
        if (healths, status.badges, attackers) != (self.healths, self.badges, self.attackers):
            self.healths, self.badges, self.attackers = healths, status.badges, attackers
            self.update()
        coming = [tr("Targeted by: {who}", who=", ".join(attackers))] * bool(attackers)
        lines = [*(bar.text for bar in healths[0].bars if len(healths) == 1), *status.states, *coming]
        self.setToolTip(tip(*lines))
        self.setAccessibleDescription("\n".join(lines))

    def _paint_band(self, painter: QPainter) -> None:
        members = self.healths[:MOST_IN_A_BAND]
        pitch = min(10, BARS_WIDTH / len(members))
        for place, member in enumerate(members):
            for share, colour in ((1, theme.EMPTY_BOX), (member.harm, member.bars[0].colour)):
                painter.fillRect(QRectF(place * pitch, 21 - 18 * share, pitch - 2, 18 * share), colour)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.healths:
            return
        with painting(self) as painter:
            if len(self.healths) > 1:
                self._paint_band(painter)
            else:
                first, second = self.healths[0].bars
                paint_bar(painter, QRectF(1, 3, BARS_WIDTH, 11), first, 9)
                paint_bar(painter, QRectF(1, 16, BARS_WIDTH, 5), second, 9)
            paint_badges(
                painter, QRectF(BARS_WIDTH + 2, 0, MOST_BADGES * BADGE, 24), self.badges, MOST_BADGES
            )
            if self.attackers:
                draw_icon(painter, "aim", WIDTH - 19, 12, 13, theme.BAD_TEXT)
                count = QRectF(WIDTH - 11, 0, 14, 24)
                paint_line(
                    painter,
                    count,
                    str(min(9, len(self.attackers))),
                    theme.font(11, bold=True),
                    theme.BAD_TEXT,
                    LEFT,
                )


def status_from(stamps: Sequence[Stamp]) -> Status:
    return Status(badges=tuple(s.icon for s in stamps), states=tuple(s.name for s in stamps))
