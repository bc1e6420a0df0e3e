"""Beside the board: every fighter's gauges, conditions and guard."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.board.board_gestures import BoardGestures, so_far
from gui.document.document import CampaignDocument
from gui.document.health import health
from gui.document.likeness import likeness
from gui.document.selection import times
from gui.table.fallen_line import FallenLine
from gui.table.strip import BADGE, paint_badges
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.art import draw_icon, painting
from gui.widgets.avatar import avatar_pixmap
from gui.widgets.bars import paint_bar
from gui.widgets.cells import Cells
from gui.widgets.layout import column, scrolled
from gui.widgets.menu import Menu, pop_up
from gui.widgets.text import CENTRE, paint_line, tip
from model.board.areas import LastingArea
from model.core.beats import OUT
from model.fight.names import band_of, stem_of
from model.garde.state.fight import Engagement, Fight, Fighter, Phase
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character, Gauge

ROW = 21
HEAD = 18
BAR = 42
GUARD_WIDTH = 24
MOST_ROWS = 10


def _columns(rect: QRectF) -> list[QRectF]:
    """Blessure, Fatigue and Garde."""
    guard = QRectF(rect.right() - GUARD_WIDTH, rect.y(), GUARD_WIDTH, rect.height())
    return [*(QRectF(guard.x() - n * (BAR + 4), rect.y(), BAR, rect.height()) for n in (2, 1)), guard]


class RosterRows(Cells):
    """Only the rows in view are painted."""

    fold_asked = Signal(int)
    focus_colour = theme.WHITE

    def __init__(self, document: CampaignDocument, gestures: BoardGestures) -> None:
        super().__init__(tr("Fighters"))
        self._document, self._gestures = document, gestures
        self.bands: list[list[int]] = []
        self.folded: set[tuple[int, str]] = set()
        self.clicked.connect(lambda index: document.select_together(self.bands[index]))

    def kind(self, id: int) -> tuple[int, str]:
        return self._document.scene.side(id), stem_of(self._document.scene.name(id))

    def count(self) -> int:
        return len(self.bands)

    def cell(self, index: int) -> QRectF:
        return QRectF(0, index * ROW, self.width(), ROW)

    def cell_tip(self, index: int) -> str:
        band = self.bands[index]
        return tip(
            ", ".join(map(self._document.scene.name, band)),
            *self._gestures.status(band[0]).about * (len(band) == 1),
        )

    def paint_cell(self, painter: QPainter, index: int) -> None:
        if not self.visibleRegion().intersects((rect := self.cell(index)).toRect()):
            return
        document, band, scene = self._document, self.bands[index], Scene(self._document.state)
        id = max(band, key=lambda id: health(document, id).harm)
        now, (*bars, guard) = health(document, id), _columns(rect)
        if id in document.company:
            painter.setPen(theme.faded(theme.ACCENT, 0.8))
            painter.setBrush(QColor(theme.RAISED))
            painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        painter.drawPixmap(
            0, round(rect.y()) - 1, avatar_pixmap(likeness(document, id), 18, self.devicePixelRatioF())
        )
        badges = so_far(self._gestures.status(id), now, document.playback.ahead.get(id, ())).badges
        badges += ("aim",) * bool(scene.waiting and scene.waiting.target in band)
        room = QRectF(25, rect.y(), bars[0].x() - 27 - BADGE * min(2, len(badges)), ROW)
        name = times(stem_of(scene.name(id)), len(band)) if band[1:] else scene.name(id)
        taken = paint_line(
            painter, room, name, theme.font(12, bold=True), theme.MUTED if now.out else theme.TEXT
        )
        paint_badges(painter, QRectF(room.x() + taken + 2, rect.y(), 2 * BADGE, ROW), badges, 2)
        for place, bar in zip(bars, now.bars, strict=True):
            paint_bar(painter, place.adjusted(0, 6, 0, -5), bar, 8)
        paint_line(painter, guard, str(now.guard), theme.font(13, bold=True), theme.TEXT, CENTRE)

    def _fill_menu(self, band: list[int], menu: Menu) -> None:
        if band[1:] or len(band_of(self._document.state, band[0])) > 1:
            menu.item(
                tr("The whole band on one row"), partial(self.fold_asked.emit, band[0]), ticked=bool(band[1:])
            )
        self._gestures.fill_menu(menu, band[0])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (index := self.index_at(QPointF(event.pos()))) is not None:
            if self.bands[index][1:]:
                self._document.select_together(self.bands[index])
            pop_up(self, partial(self._fill_menu, self.bands[index]), event.pos())


class Roster(QWidget):
    def __init__(self, document: CampaignDocument, gestures: BoardGestures) -> None:
        super().__init__()
        self._document = document
        self.rows, self.fallen = RosterRows(document, gestures), FallenLine(document, gestures.fill_menu)
        self.rows.fold_asked.connect(self._fold)
        self._scroller = scrolled(column(self.rows, None, gap=0))
        self._scroller.setMinimumHeight(ROW)
        self.setLayout(column((self._scroller, 1), self.fallen, gap=0, margins=(0, HEAD, 0, 4)))
        document.watch(self, self.refresh, Fight, Fighter, Character, Engagement, LastingArea)
        document.playback.changed.connect(self.refresh)
        document.selection_changed.connect(self.rows.redraw)

    def sizeHint(self) -> QSize:
        return QSize(200, HEAD + self._scroller.maximumHeight() + 4 + ROW * (not self.fallen.isHidden()))

    def _fold(self, id: int) -> None:
        self.rows.folded ^= {self.rows.kind(id)}
        self.refresh()

    def refresh(self) -> None:
        scene, bands = Scene(self._document.state), dict[object, list[int]]()
        ids = (
            [f.id for f in sorted(scene.fighters, key=lambda f: scene.side(f.id))]
            if scene.phase is Phase.PLAY
            else []
        )
        fallen = [
            id for id in ids if scene.is_out(id) and OUT not in self._document.playback.ahead.get(id, ())
        ]
        for id in (id for id in ids if id not in fallen):
            kind = self.rows.kind(id) if self.rows.folded else None
            bands.setdefault(kind if kind in self.rows.folded else id, []).append(id)
        self.rows.bands = list(bands.values())
        self.rows.setFixedHeight(len(bands) * ROW)
        self._scroller.setMaximumHeight(max(1, min(MOST_ROWS, len(bands))) * ROW)
        self.fallen.show_fallen(fallen)
        self.setVisible(bool(ids))
        self.updateGeometry()
        self.reveal_target()
        self.rows.update()

    def reveal_target(self) -> None:
        if waiting := Scene(self._document.state).waiting:
            for place in (n for n, band in enumerate(self.rows.bands) if waiting.target in band):
                self._scroller.ensureVisible(0, place * ROW + ROW // 2, 0, ROW // 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.reveal_target()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            head = QRectF(0, 0, self.rows.width(), HEAD)
            paint_line(painter, head, tr("Fighters").upper(), theme.font(10, bold=True), theme.MUTED)
            *bars, guard = _columns(head)
            for place, gauge in zip(bars, Gauge, strict=True):
                paint_line(painter, place.adjusted(-2, 0, 4, 0), word(gauge), theme.font(10), theme.MUTED)
            draw_icon(painter, "shield", guard.center().x(), guard.center().y(), 13, theme.MUTED)
