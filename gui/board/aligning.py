"""Lining the board's grid up with the picture's, by a drag or by typing its size."""

import math
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from gui.board.tools import SELECT, Gesture, Tool
from gui.board.view import BoardView
from gui.document.document import Refusal
from gui.document.notices import Notice
from gui.text.language import later, tr
from gui.text.sizes import typed_number, written
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.button import Button, Look
from gui.widgets.fields import ENTER_KEYS, LineField, NumberField
from gui.widgets.layout import column, row
from gui.widgets.text import Label
from model.board.alignment import Lattice, dragged
from model.board.board import Backdrop, Board, Stage
from model.board.geometry import Point
from model.core.messages import say
from model.exchange.contents import GridSource
from model.maps.rescaling import AlignPicture

USUAL_SQUARES = 3
# In screen pixels: how far off a hand is, and the smallest square that a drag can mean.
HAND, SMALLEST_SQUARE = 3, 4
UNDER_ADVICE = 52


def _pixel_at(view: BoardView, backdrop: Backdrop, point: QPointF) -> Point:
    (x, y), (across, down) = view.camera.metres_at(point), backdrop.pixels
    return (x - backdrop.left) / backdrop.width * across, (y - backdrop.top) / backdrop.height * down


_VERDICTS = {
    GridSource.FOUND: later("This grid was found on the picture. Enter accepts it."),
    GridSource.UNSURE: later("This grid is uncertain: try half or double."),
    GridSource.GUESSED: later("No grid was found on the picture, so this one is a guess."),
}


class _Tracing(QWidget):
    """The present grid, or the one that letting go would give, over the picture."""

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self.box, self.cell, self.picture = QRectF(), QRectF(), QRectF()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def lay(self, view: BoardView, backdrop: Backdrop, lattice: Lattice, box: QRectF) -> None:
        corner = view.camera.point(backdrop.left, backdrop.top)
        self.box, self.picture = (
            box,
            QRectF(corner, QSizeF(backdrop.width, backdrop.height) * view.camera.scale),
        )
        across, down = self.picture.width() / backdrop.pixels[0], self.picture.height() / backdrop.pixels[1]
        cell = QRectF(lattice.x * across, lattice.y * down, lattice.across * across, lattice.down * down)
        self.cell = cell.translated(corner)
        self.setGeometry(view.rect())
        self.setVisible(self.cell.width() >= SMALLEST_SQUARE)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        def places(start: float, step: float, end: int) -> list[float]:
            return [start % step + n * step for n in range(math.ceil(end / max(1, step)))]

        cell, width, height = self.cell, self.width(), self.height()
        lines = [QLineF(x, 0, x, height) for x in places(cell.x(), cell.width(), width)]
        lines += [QLineF(0, y, width, y) for y in places(cell.y(), cell.height(), height)]
        with painting(self) as painter:
            painter.setRenderHint(painter.RenderHint.Antialiasing, False)
            painter.setClipRect(self.picture)
            painter.setPen(QPen(theme.faded(theme.ACCENT, 0.7), 0))
            painter.drawLines(lines)
            painter.setClipping(False)
            painter.setPen(QPen(QColor(theme.WHITE), 2))
            painter.setBrush(theme.faded(theme.ACCENT, 0.15))
            painter.drawRect(self.box)


class _Span(Gesture):
    def __init__(self, view: BoardView, point: QPointF, bar: "AlignmentBar", backdrop: Backdrop) -> None:
        super().__init__(view, point)
        self._bar, self._backdrop = bar, backdrop
        self._start = _pixel_at(view, backdrop, point)
        self._lattice: Lattice | None = None
        bar.squares.commit()

    def move(self, point: QPointF) -> None:
        view = self.view
        backdrop = self._backdrop
        squares = self._bar.squares.value()
        across = view.camera.scale * backdrop.width / backdrop.pixels[0]
        down = view.camera.scale * backdrop.height / backdrop.pixels[1]
        corner = view.camera.point(backdrop.left, backdrop.top)
        box = QRectF(corner + QPointF(self._start[0] * across, self._start[1] * down), point).normalized()
        self._lattice = None
        if max(box.width(), box.height()) >= SMALLEST_SQUARE * squares:
            slack = 0 if view.modifiers & Qt.KeyboardModifier.ShiftModifier else HAND / across
            end = _pixel_at(view, backdrop, point)
            self._lattice = dragged(backdrop.pixels, self._start, end, squares, slack)
            self._bar.tracing.lay(view, backdrop, self._lattice, box)
            self._bar.show_lattice(backdrop, self._lattice)

    def release(self) -> None:
        if self._lattice:
            self._bar.align(self._lattice)
        self._bar.refresh()


def _begin(view: BoardView, point: QPointF) -> Gesture | None:
    bar, backdrop = view.findChild(AlignmentBar), view.board.backdrop
    return _Span(view, point, bar, backdrop) if bar and backdrop else None


ALIGN = Tool(
    later("Align the grid"),
    "picture",
    later("Drag from corner to corner over a few of the picture’s squares, or type its size."),
    _begin,
)


class AlignmentBar(QFrame):
    """Shown under the tool's advice, for as long as the tool is in hand."""

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self._view, self._map, self._alone = view, 0, False
        self._typed: list[LineField] = []
        self.tracing = _Tracing(view)
        self.tracing.lower()
        self.squares = NumberField(tr("Squares in a drag"), (1, 50), lambda _: None)
        self.squares.show_value(USUAL_SQUARES)
        self.squares.setFixedWidth(40)
        self._columns, self._rows, self._pitch = map(
            self._field, (tr("Squares across"), tr("Squares down"), tr("Pixels a square"))
        )
        self._follow = Button(tr("The walls follow the picture"), self._toggle_alone, icon="check").sized(
            11, 24
        )
        note = partial(Label, colour=theme.MUTED, font=theme.font(11))
        fields = row(
            *(note(tr("Drag over")), self.squares, note(tr("squares, or"))),
            *(self._columns, note("×"), self._rows, note(tr("or")), self._pitch, note(tr("px each"))),
            Button(tr("Done"), self._finish, look=Look.PRIMARY),
            gap=5,
        )
        self._verdict, self._source = Label(font=theme.font(12, bold=True)), GridSource.GIVEN
        resize = (
            Button(text, partial(self._multiply, factor)).sized(11, 24)
            for text, factor in ((tr("Half as large"), 0.5), (tr("Twice as large"), 2))
        )
        self.setObjectName("panel")
        self.setLayout(
            column(
                self._verdict, fields, row(*resize, self._follow, None, gap=5), gap=3, margins=(8, 3, 4, 3)
            )
        )
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        view.tool_changed.connect(self.refresh)
        view.finishers[ALIGN] = self._finish
        view.camera_moved.connect(self._trace)
        view.document.watch(self, self.refresh, Board, Stage)

    def _field(self, name: str) -> LineField:
        field = LineField(name, lambda _: self._apply(), " ")
        field.commits_on_leaving = False
        field.setToolTip(name)
        field.setFixedWidth(54)
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.textEdited.connect(lambda _: self._edited(field))
        return field

    def _trace(self) -> None:
        view, backdrop = self._view, self._view.board.backdrop
        if view.tool is ALIGN and backdrop:
            self.tracing.lay(view, backdrop, Lattice.of(backdrop, view.board.cell_metres), QRectF())

    def _multiply(self, factor: float) -> None:
        if backdrop := self._view.board.backdrop:
            old = Lattice.of(backdrop, self._view.board.cell_metres)
            self.align(old.but(across=old.across * factor, down=old.down * factor))

    def start(self, alone: bool, source: GridSource) -> None:
        self._map, self._alone, self._source = self._view.board.id, alone, source
        self._view.set_tool(ALIGN)

    def refresh(self) -> None:
        view, backdrop = self._view, self._view.board.backdrop
        self._typed = []
        self.tracing.hide()
        self.setVisible(view.tool is ALIGN)
        if view.tool is not ALIGN:
            return
        if backdrop is None or view.board.id != self._map:
            view.set_tool(SELECT)
            return
        self.show_lattice(backdrop, Lattice.of(backdrop, view.board.cell_metres))
        self._verdict.setText(tr(_VERDICTS[self._source]) if self._source in _VERDICTS else "")
        self._verdict.setVisible(self._source in _VERDICTS)
        self._follow.setVisible(bool(view.plan.walls or view.plan.fixtures))
        self._show_follow()
        self.move(theme.GAP - 2, UNDER_ADVICE)
        view.room_above = UNDER_ADVICE + self.height()
        view.frame()

    def _show_follow(self) -> None:
        self._follow.glyph = "close" if self._alone else "check"
        self._follow.set_label(
            tr("The walls stay where they are") if self._alone else tr("The walls follow the picture")
        )
        self.adjustSize()

    def _toggle_alone(self) -> None:
        self._alone = not self._alone
        self._show_follow()

    def show_lattice(self, backdrop: Backdrop, lattice: Lattice) -> None:
        numbers = (backdrop.pixels[0] / lattice.across, backdrop.pixels[1] / lattice.down, lattice.across)
        for field, number in zip((self._columns, self._rows, self._pitch), numbers, strict=True):
            if field not in self._typed:
                field.setText(written(number))

    def _typed_lattice(self, backdrop: Backdrop) -> Lattice | None:
        """Squares are square, unless both their counts were typed."""
        lengths, pitches = {self._columns: backdrop.pixels[0], self._rows: backdrop.pixels[1]}, {}
        for field in self._typed:
            if (number := typed_number(field.text())) is None:
                return None
            pitches[field] = max(0.001, lengths[field] / number if field in lengths else number)
        any_one = pitches[self._typed[0]]
        return Lattice(across=pitches.get(self._columns, any_one), down=pitches.get(self._rows, any_one))

    def _edited(self, field: LineField) -> None:
        if notice := self.window().findChild(Notice):
            notice.hide()  # it lies over the fields
        both = field is not self._pitch
        self._typed = [field, *(f for f in self._typed if both and f not in (field, self._pitch))]
        if (backdrop := self._view.board.backdrop) and (lattice := self._typed_lattice(backdrop)):
            self.show_lattice(backdrop, lattice)

    def align(self, lattice: Lattice) -> bool:
        done = self._view.document.submit(AlignPicture(lattice=lattice, alone=self._alone))
        if done:
            self._source = GridSource.GIVEN
            self.refresh()
            self._view.fit()
        return done

    def _apply(self) -> bool:
        if not self._typed or (backdrop := self._view.board.backdrop) is None:
            return True
        if lattice := self._typed_lattice(backdrop):
            return self.align(lattice)
        self._view.document.refused.emit(Refusal(say("error.grid_size")))
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter stops here, or the window would go on with the turn."""
        event.setAccepted(event.key() in ENTER_KEYS)
        if event.isAccepted() and isinstance(button := self.focusWidget(), Button):
            button.click()

    def _finish(self) -> None:
        if self._apply():
            self._view.set_tool(SELECT)


def start_aligning(view: BoardView, alone: bool = False, source: GridSource = GridSource.GIVEN) -> None:
    (view.findChild(AlignmentBar) or AlignmentBar(view)).start(alone, source)
