"""The bestiary, as a drawer: bring in any number of an opponent with a click, or drag them to their place."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from gui.document.document import CampaignDocument
from gui.text.language import language, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.avatar import Avatar, Likeness, initials
from gui.widgets.button import Button, Look
from gui.widgets.cells import Cells
from gui.widgets.drag import DragOut
from gui.widgets.fields import ENTER_KEYS, LineField
from gui.widgets.layout import Flow, clear, column, dismiss, row, scrolled
from gui.widgets.menu import Menu
from gui.widgets.text import CENTRE, Label, tip
from model.board.board import Token, tokens_on
from model.board.geometry import Square
from model.characters.bestiary import DropFromBestiary, Summon, look_up, read_order
from model.characters.templates import BestiaryEntry, Template, at_a_glance, bestiary
from model.core.state import BaseCharacter, Side
from model.maps.token_commands import Gather

COUNTS = (1, 2, 3, 4, 5, 6, 8, 10)
PITCH = 27
WIDTH = 680
MOST_ABSENT = 12


class _Counts(Cells):
    focus_colour = theme.WHITE

    def __init__(self, name: str) -> None:
        super().__init__(tr("How many: {who}", who=name))
        self._name = name
        self.setFixedSize(PITCH * len(COUNTS), 26)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """It may be the start of a drag, so the click waits for the release."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (
            event.button() == Qt.MouseButton.LeftButton
            and (index := self.index_at(event.position())) is not None
        ):
            self.clicked.emit(index)

    def count(self) -> int:
        return len(COUNTS)

    def cell(self, index: int) -> QRectF:
        return QRectF(index * PITCH + 1, 1, PITCH - 3, 24)

    def cell_tip(self, index: int) -> str:
        return tip(f"{self._name} × {COUNTS[index]}")

    def paint_cell(self, painter: QPainter, index: int) -> None:
        lit = index == self.hovered
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.ACCENT if lit else theme.RAISED))
        painter.drawRoundedRect(self.cell(index), 5, 5)
        painter.setPen(QColor(theme.INK if lit else theme.TEXT))
        painter.drawText(self.cell(index), CENTRE, str(COUNTS[index]))


class _Entry(QWidget):
    def __init__(self, shelf: "Bestiary", template: Template) -> None:
        super().__init__()
        self.template, self.lit = template, False
        document, sheet = shelf.document, template.sheet
        face = Avatar(30)
        face.show_likeness(
            Likeness(initials(sheet.name), 1, sheet.portrait, document.picture(sheet.portrait), sheet.figure)
        )
        name = Label(sheet.name, font=theme.font(13, bold=True))
        concept = Label(sheet.concept, theme.MUTED, theme.font(12))
        concept.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        glance = Label(word(at_a_glance(document.state, template)), theme.MUTED, theme.font(11))
        counts = _Counts(sheet.name)
        counts.clicked.connect(lambda index: shelf.summon(template, COUNTS[index]))
        DragOut(
            counts,
            lambda at, to: shelf.summon(template, COUNTS[counts.index_at(at) or 0], to),
            shelf.stand_aside,
        )
        DragOut(self, lambda _at, to: shelf.summon(template, shelf.ordered, to), shelf.stand_aside)
        line = row(face, (column(row(name, (concept, 1)), glance, gap=0), 1), counts, margins=(6, 3, 8, 3))
        if template.specimen is not None:
            drop = partial(document.submit, DropFromBestiary(specimen=template.specimen))
            title = tr("Remove: {item}", item=sheet.name)
            line.insertWidget(2, Button(do=drop, icon="trash", look=Look.QUIET, name=title))
        self.setLayout(line)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()  # or the moves of a drag would go to the drawer

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.lit:
            with painting(self) as painter:
                painter.setBrush(QColor(theme.HOVER))
                painter.drawRoundedRect(self.rect(), 7, 7)


class Bestiary(QFrame):
    @staticmethod
    def open_over(widget: QWidget, document: CampaignDocument) -> None:
        screen = widget
        while screen.objectName() != "screen" and (parent := screen.parentWidget()):
            screen = parent
        if drawer := next((found for found in screen.findChildren(Bestiary) if not found.isHidden()), None):
            drawer.search.setFocus()
        else:
            Bestiary(screen, document)

    def __init__(self, screen: QWidget, document: CampaignDocument) -> None:
        super().__init__(screen)
        self.setObjectName("note")
        self.setAccessibleName(tr("Bestiary"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._screen = screen
        self.document, self._side = document, document.state.all(Side)[1].name
        self._entries: list[_Entry] = []
        self.found: list[_Entry] = []
        self._cursor = 0
        self.search = LineField(
            tr("Search the bestiary"), self._take_lit, tr("Search, or type “brigand × 5” and press Enter")
        )
        self.search.commits_on_leaving, self.search.keeps_enter = False, True
        self.search.textChanged.connect(self._filter)
        self._sides = Button(name=tr("Side"), menu=self._fill_sides)
        self._sides.setFixedWidth(190)
        self._lines = column(gap=0)
        self._nothing = Label(tr("No opponent goes by that name."), theme.MUTED)
        self._scroller = scrolled(column(self._absent(), self._lines, self._nothing, None))
        advice = Label(
            tr("Drag an entry, or one of its numbers, onto the board.")
            + " "
            + tr("To add one of your own, choose “Keep in the bestiary” in any character’s menu."),
            theme.MUTED,
            theme.font(12),
            wrap=True,
        )
        close = Button(do=self.put_away, icon="close", look=Look.QUIET, name=tr("Close the bestiary"))
        self.setLayout(
            column(row((self.search, 1), self._sides, close), (self._scroller, 1), advice, margins=14)
        )
        screen.installEventFilter(self)
        self.stand_aside(False)
        self.show()
        document.watch(self, self._list, BestiaryEntry)
        self._choose_side(self._side)
        self._list()
        self.search.setFocus()

    def _absent(self) -> QWidget | None:
        """The campaign's own characters who are not on this map, those on none first."""
        state, here = self.document.state, {token.id for token in tokens_on(self.document.state)}
        absent = [one for one in state.all(BaseCharacter) if one.id not in here and not one.drafting]
        chips, buttons = Flow(gap=4), list[QWidget]()
        for one in sorted(absent, key=lambda one: state.find(Token, one.id) is not None)[:MOST_ABSENT]:
            button = Button(one.name, partial(self.document.select_together, [one.id]), icon="party").sized(
                12
            )
            DragOut(button, partial(self._place, one.id), self.stand_aside)
            buttons.append(button.explained(one.name, tr("Drag onto the board.")))
        chips.set_widgets(buttons)
        chips.setVisible(bool(buttons))
        return chips

    def _place(self, id: int, _at: QPointF, square: Square) -> None:
        self.put_away()
        self.document.submit(Gather(characters=(id,), square=square))

    def stand_aside(self, aside: bool) -> None:
        """During a drag it only moves off: hidden, it would lose the pointer."""
        room = self._screen.rect().adjusted(theme.GAP, theme.GAP, -theme.GAP, -theme.GAP)
        width = min(WIDTH, room.width())
        self.setGeometry(
            room.right() + (2 * theme.GAP if aside else 1 - width), room.top(), width, room.height()
        )

    def put_away(self) -> None:
        self._screen.setFocus()
        dismiss(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.stand_aside(False)
        elif event.type() == QEvent.Type.Hide:
            dismiss(self)
        return False

    @property
    def ordered(self) -> int:
        """How many were typed."""
        return read_order(self.search.text())[1]

    def _fill_sides(self, menu: Menu) -> None:
        for side in self.document.state.all(Side):
            menu.item(side.name, partial(self._choose_side, side.name), ticked=side.name == self._side)

    def _choose_side(self, name: str) -> None:
        self._side = name
        self._sides.set_label(tr("Side: {side}", side=name))

    def _list(self) -> None:
        clear(self._lines)
        self._entries = [_Entry(self, template) for template in bestiary(self.document.state, language())]
        for entry in self._entries:
            self._lines.addWidget(entry)
        self._filter()

    def _filter(self) -> None:
        templates, likeliest = look_up([e.template for e in self._entries], read_order(self.search.text())[0])
        keys = {template.key for template in templates}
        self.found = [entry for entry in self._entries if entry.template.key in keys]
        for entry in self._entries:
            entry.setVisible(entry in self.found)
        self._nothing.setVisible(not self.found)
        self._light(likeliest)

    def _light(self, index: int) -> None:
        found = self.found
        self._cursor = max(0, min(len(found) - 1, index))
        for position, entry in enumerate(found):
            entry.lit = position == self._cursor
            entry.update()
            if entry.lit:
                self._scroller.ensureWidgetVisible(entry, 0, 0)

    def _take_lit(self, _text: str) -> None:
        if found := self.found:
            self.summon(found[self._cursor].template, self.ordered)

    def summon(self, template: Template, count: int, square: Square | None = None) -> None:
        """Those who come are selected together, ready to be announced as one."""
        self.put_away()
        if self.document.submit(
            Summon(template=template.key, count=count, side=self._side, language=language(), square=square)
        ):
            self.document.select_together(
                character.id for character in self.document.state.all(BaseCharacter)[-count:]
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if event.key() in steps:
            self._light(self._cursor + steps[event.key()])
        elif event.key() == Qt.Key.Key_Escape:
            self.put_away()
        elif event.key() not in ENTER_KEYS:
            event.ignore()
