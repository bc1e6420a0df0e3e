"""The initiative track: each token stands at its rank, and slides as points are spent."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QContextMenuEvent, QPainter, QPaintEvent, QPen, QResizeEvent

from gui.board.board_gestures import BoardGestures, all_figures
from gui.board.tokens import TokenLook, paint_token
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.button import Button, Look
from gui.widgets.cells import Cells
from gui.widgets.layout import dismiss
from gui.widgets.menu import pop_up
from gui.widgets.text import CENTRE, tip
from gui.widgets.timeline import Timeline
from model.garde.commands import legal_actions
from model.garde.rules.order import by_rank, is_in_order, whose_turn
from model.garde.state.fight import Fighter
from model.garde.state.scene import Scene

SCALE = 36
PITCH = 37
TOKENS_Y = 40
LINE_Y = 65
MARGIN = 12
FEWEST_RANKS = 8
MOST_BADGES = 20
SLIDE_MILLISECONDS = 320


class Track(Cells):
    focus_colour = theme.WHITE

    def __init__(self, document: CampaignDocument, gestures: BoardGestures) -> None:
        super().__init__(tr("Initiative"))
        self._document, self._gestures = document, gestures
        self.fighters: list[Fighter] = []
        self.badges: dict[int, Button] = {}
        self._figures: dict[int, TokenLook] = {}
        self._top, self._actor = FEWEST_RANKS, 0
        self._from: dict[int, float] = {}
        self._to: dict[int, float] = {}
        self.timeline = Timeline(self)
        self.timeline.ticked.connect(self.update)
        self.timeline.ended.connect(self._show_badges)
        self.setFixedHeight(88)
        self.clicked.connect(lambda index: document.select(self.fighters[index].id))

    def _places(self) -> dict[int, float]:
        """The x of each fighter by id, and of each rank under `~rank`. A crowded rank gets more room."""
        ranks = {rank: [f.id for f in self.fighters if f.rank == rank] for rank in range(self._top, -1, -1)}
        needs = {rank: max(2, len(tied) + 0.7) for rank, tied in ranks.items()}
        unit, left, places = (self.width() - 2 * MARGIN) / sum(needs.values()), float(MARGIN), {}
        for rank, tied in ranks.items():
            middle = places[~rank] = left + needs[rank] * unit / 2
            left += needs[rank] * unit
            for index, id in enumerate(tied):
                places[id] = middle + (index - (len(tied) - 1) / 2) * min(PITCH, unit)
        return places

    def x_of(self, id: int) -> float:
        if not self.timeline.running:
            return self._to[id]
        time = self.timeline.now / SLIDE_MILLISECONDS
        start = self._from.get(id, self._to[id])
        return start + (self._to[id] - start) * time * time * (3 - 2 * time)

    def refresh(self) -> None:
        scene, shown = Scene(self._document.state), {id: self.x_of(id) for id in self._to}
        self.fighters = [fighter for fighter in by_rank(scene) if not scene.is_out(fighter.id)]
        self._figures = {
            id: f._replace(facing=None) for id, f in all_figures(self._document, self._gestures).items()
        }
        self._top = max([FEWEST_RANKS, *(fighter.rank for fighter in self.fighters)])
        self._actor = whose_turn(scene) or 0
        previous, self._to = self._to, self._places()
        self.setAccessibleDescription(", ".join(f"{scene.name(f.id)} {f.rank}" for f in self.fighters))
        self._make_badges(scene)
        if previous and previous != self._to and self.isVisible():
            self._from = shown
            self.timeline.start(SLIDE_MILLISECONDS)
        self._show_badges()

    def _make_badges(self, scene: Scene) -> None:
        for badge in self.badges.values():
            dismiss(badge)
        self.badges = {}
        # In a crowd the badges would cover one another, and a token's menu has them all.
        for rush in filter(None, (legal_actions.cut_in(scene, f.id) for f in self.fighters[:MOST_BADGES])):
            id, extra, submit = rush.fighter, rush.extra, partial(self._document.submit, rush)
            name = tr("Rush: {who}", who=scene.name(id))
            badge = self.badges[id] = Button(f"+{extra}", submit, look=Look.CHOSEN, name=name)
            badge.padding = 2
            badge.explained(
                name, tr("To rank {rank}, for {count} AP", rank=scene.fighter(id).points + extra, count=extra)
            )
            badge.sized(11, 18).setFixedWidth(28)
            badge.setParent(self)

    def _show_badges(self) -> None:
        for id, badge in self.badges.items():
            badge.move(round(self._to[id] - badge.width() / 2), 1)
            badge.show()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._to:
            self._to = self._places()
            self._show_badges()

    def count(self) -> int:
        return len(self.fighters)

    def cell(self, index: int) -> QRectF:
        return QRectF(self.x_of(self.fighters[index].id) - 17, TOKENS_Y - 17, 34, 34)

    def cell_tip(self, index: int) -> str:
        fighter = self.fighters[index]
        figure = self._figures[fighter.id]
        rank = tr("Rank {rank} · die for ties: {die}", rank=fighter.rank, die=fighter.tie_die)
        return tip(figure.name, rank, tr("Has passed") if fighter.passed else "", *figure.status.about)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setPen(QPen(QColor(theme.HOVER), 3))
            painter.drawLine(QPointF(12, LINE_Y), QPointF(self.width() - 12, LINE_Y))
            painter.setFont(theme.font(12, bold=True))
            for rank in range(self._top + 1) if self._to else ():
                x = self.x_of(~rank)
                painter.setPen(QColor(theme.MUTED))
                painter.setBrush(QColor(theme.MUTED))
                painter.drawEllipse(QPointF(x, LINE_Y), 3, 3)
                painter.drawText(QRectF(x - 15, LINE_Y + 6, 30, 16), CENTRE, str(rank))
        super().paintEvent(event)

    def paint_cell(self, painter: QPainter, index: int) -> None:
        fighter = self.fighters[index]
        painter.setOpacity(1 if is_in_order(fighter) or fighter.id == self._actor else 0.45)
        paint_token(
            painter, self._figures[fighter.id], self.cell(index).center(), SCALE, fighter.id == self._actor
        )
        painter.setOpacity(1)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (index := self.index_at(QPointF(event.pos()))) is not None:
            pop_up(self, partial(self._gestures.fill_menu, token=self.fighters[index].id), event.pos())
