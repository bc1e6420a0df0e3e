"""The app's one button."""

from collections.abc import Callable
from enum import Enum
from typing import Self

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from gui.widgets import theme
from gui.widgets.art import draw_icon, painting
from gui.widgets.menu import Menu, pop_up
from gui.widgets.text import CENTRE, LEFT, elided, text_width, tip

ICON = 15


class Look(Enum):
    """The fill, the fill under the pointer, and the ink."""

    PLAIN = (theme.RAISED, theme.HOVER, theme.TEXT)
    PRIMARY = (theme.ACCENT, "#ebb955", theme.INK)
    QUIET = (None, theme.HOVER, theme.MUTED)
    DIMMED = (theme.TABLE, theme.RAISED, theme.MUTED)
    BARE = (None, theme.HOVER, theme.TEXT)
    INERT = (None, None, theme.MUTED)
    CHOSEN = (theme.HOVER, theme.HOVER, theme.ACCENT)
    WARNING = (None, theme.HOVER, theme.BAD_TEXT)
    PAPER = (theme.PAPER_DARK, theme.RULE, theme.INK)
    PAPER_QUIET = (None, theme.RULE, theme.INK_SOFT)
    PAPER_BARE = (None, theme.PAPER_DARK, theme.INK)
    INKED = (theme.INK, theme.INK_SOFT, theme.PAPER)
    STAMP = (theme.RED_INK, theme.BAD, theme.PAPER_LIGHT)


def draw_focus(widget: QWidget, painter: QPainter, rect: QRectF, colour: str = theme.WHITE) -> None:
    """Shown only to someone who uses the keyboard."""
    if widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
        painter.setPen(QPen(QColor(colour), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(rect.adjusted(0.75, 0.75, -0.75, -0.75), 5, 5)


class Button(QAbstractButton):
    """`name` is for a button whose text does not say what it is; `menu` fills the menu that it opens."""

    def __init__(
        self,
        text: str = "",
        do: Callable[[], object] | None = None,
        *,
        icon: str = "",
        look: Look = Look.PLAIN,
        name: str = "",
        menu: Callable[[Menu], object] | None = None,
    ) -> None:
        super().__init__()
        self.label, self.look, self.glyph = "", look, icon
        self.padding = 9
        self.left_aligned = self.has_chevron = bool(menu) and not icon
        self._name = name
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFont(theme.font(13, look is Look.PRIMARY))
        self.set_label(text)
        if do:
            self.clicked.connect(lambda: do())
        if menu:
            self.clicked.connect(lambda: pop_up(self, menu))

    def set_label(self, text: str, *about: str) -> None:
        self.label = text
        self._about: tuple[str, ...] = about
        self.setAccessibleName(self._name or text)
        self.setAccessibleDescription(text if self._name else "")
        self.setToolTip(tip(*about) if about else tip(self._name))
        self.updateGeometry()
        self.update()

    def explained(self, *about: str) -> Self:
        self.set_label(self.label, *about)
        return self

    def set_look(self, look: Look) -> None:
        self.look = look
        self.setFont(theme.font(self.font().pixelSize(), look is Look.PRIMARY))
        self.update()

    def sized(self, font_size: int, height: int = theme.CONTROL_HEIGHT) -> Self:
        self.setFont(theme.font(font_size, self.look is Look.PRIMARY))
        self.setFixedHeight(height)
        return self

    def _trimmings(self) -> int:
        return 2 * self.padding + (ICON + 6 if self.glyph else 0) + (12 if self.has_chevron else 0)

    def sizeHint(self) -> QSize:
        if not self.label:
            return QSize(theme.CONTROL_HEIGHT, theme.CONTROL_HEIGHT)
        return QSize(text_width(self.label, self.font()) + self._trimmings() + 2, theme.CONTROL_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(44, theme.CONTROL_HEIGHT))

    @property
    def is_cut(self) -> bool:
        return bool(self.label) and self.sizeHint().width() - 2 > self.width()

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, hover, ink = self.look.value
        rect = QRectF(self.rect())
        if self.is_cut and self.label not in self._about:
            self.setToolTip(tip(self.label, *self._about))
        with painting(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            if colour := hover if self.underMouse() and self.isEnabled() else fill:
                painter.setBrush(QColor(colour).darker(115 if self.isDown() else 100))
                painter.drawRoundedRect(rect, 6, 6)
            self._paint_content(painter, rect, ink)
            draw_focus(self, painter, rect, ink)

    def _paint_content(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        middle = rect.center().y()
        if not self.label:
            draw_icon(painter, self.glyph or "chevron", rect.center().x(), middle, ICON + 1, ink)
            return
        text = elided(self, self.label, rect.width() - self._trimmings() + 1)
        spare = rect.width() - self._trimmings() - text_width(text, self.font())
        x = self.padding + (0 if self.left_aligned else spare / 2)
        if self.glyph:
            draw_icon(painter, self.glyph, x + ICON / 2, middle, ICON, ink)
            x += ICON + 6
        if self.has_chevron:
            draw_icon(
                painter,
                "chevron",
                rect.right() - 11,
                middle,
                10,
                theme.INK_SOFT if ink == theme.INK else theme.MUTED,
            )
        painter.setPen(QColor(ink))
        painter.drawText(rect.adjusted(x, 0, 0, 0), LEFT, text)


class Toggle(Button):
    """It shows its owner's value, so a click only asks for another."""

    _owners_value = False

    def nextCheckState(self) -> None:
        """Left to the owner, who calls `setChecked` once the model has agreed."""

    def setChecked(self, checked: bool) -> None:
        self._owners_value = checked
        super().setChecked(checked)

    def checkStateSet(self) -> None:
        """A screen reader's Toggle action sets the state itself. It is put back, and counts as a click."""
        if self.isChecked() != self._owners_value:
            super().setChecked(self._owners_value)
            self.click()


class Switch(Toggle):
    """A tick box."""

    def __init__(
        self, text: str, wanted: Callable[[bool], object], look: Look = Look.BARE, name: str = ""
    ) -> None:
        super().__init__(text, lambda: wanted(not self.isChecked()), icon="check", look=look, name=name)
        self.setCheckable(True)

    def _paint_content(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        box = QRectF(6, rect.center().y() - 7.5, 15, 15)
        on_paper = self.look is Look.PAPER_BARE
        painter.setPen(QPen(QColor(theme.INK_SOFT if on_paper else theme.MUTED), 1.2))
        painter.setBrush(QColor(ink) if self.isChecked() else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 3.5, 3.5)
        if self.isChecked():
            draw_icon(
                painter,
                "check",
                box.center().x(),
                box.center().y(),
                13,
                theme.PAPER if on_paper else theme.INK,
            )
        painter.setPen(QColor(ink))
        painter.drawText(rect.adjusted(28, 0, 0, 0), LEFT, elided(self, self.label, rect.width() - 30))


class Tab(Toggle):
    def __init__(self, text: str, do: Callable[[], object]) -> None:
        super().__init__(text, do, look=Look.QUIET)
        self.setCheckable(True)
        self.setFont(theme.font(14, bold=True))
        self.setFixedSize(self.sizeHint().width() + 18, 44)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with painting(self) as painter:
            if self.isChecked():
                painter.setBrush(QColor(theme.ACCENT))
                painter.drawRoundedRect(QRectF(8, rect.bottom() - 3, rect.width() - 16, 3), 1.5, 1.5)
            resting = theme.TEXT if self.underMouse() else theme.MUTED
            painter.setPen(QColor(theme.ACCENT if self.isChecked() else resting))
            painter.setFont(theme.font(14, bold=self.isChecked()))
            painter.drawText(rect, CENTRE, self.label)
            draw_focus(self, painter, rect.adjusted(2, 7, -2, -7))
