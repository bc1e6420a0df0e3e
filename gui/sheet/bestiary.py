"""The bestiary: search it, and bring in any number of an opponent with one click."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QSizePolicy, QWidget

from gui.document.document import CampaignDocument
from gui.text.language import language, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.avatar import Avatar, Likeness, initials
from gui.widgets.button import Button, Look
from gui.widgets.cells import Cells
from gui.widgets.fields import LineField
from gui.widgets.layout import clear, column, row, scrolled
from gui.widgets.menu import Menu
from gui.widgets.text import CENTRE, Label, tip
from model.characters.bestiary import DropFromBestiary, Summon, look_up, read_order
from model.characters.templates import BestiaryEntry, Template, at_a_glance, bestiary
from model.core.state import BaseCharacter, Side

COUNTS = (1, 2, 3, 4, 5, 6, 8, 10)
PITCH = 27


class _Counts(Cells):
    focus_colour = theme.WHITE

    def __init__(self, name: str) -> None:
        super().__init__(tr("How many: {who}", who=name))
        self._name = name
        self.setFixedSize(PITCH * len(COUNTS), 26)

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
            Likeness(initials(sheet.name), 1, sheet.portrait, document.picture(sheet.portrait))
        )
        name = Label(sheet.name, font=theme.font(13, bold=True))
        concept = Label(sheet.concept, theme.MUTED, theme.font(12))
        concept.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        glance = Label(word(at_a_glance(document.state, template)), theme.MUTED, theme.font(11))
        counts = _Counts(sheet.name)
        counts.clicked.connect(lambda index: shelf.summon(template, COUNTS[index]))
        line = row(face, (column(row(name, (concept, 1)), glance, gap=0), 1), counts, margins=(6, 3, 8, 3))
        if template.specimen is not None:
            drop = partial(document.submit, DropFromBestiary(specimen=template.specimen))
            title = tr("Remove: {item}", item=sheet.name)
            line.insertWidget(2, Button(do=drop, icon="trash", look=Look.QUIET, name=title))
        self.setLayout(line)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.lit:
            with painting(self) as painter:
                painter.setBrush(QColor(theme.HOVER))
                painter.drawRoundedRect(self.rect(), 7, 7)


class Bestiary(QDialog):
    def __init__(self, parent: QWidget, document: CampaignDocument) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Bestiary"))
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
        self._scroller = scrolled(column(self._lines, self._nothing, None))
        advice = Label(
            tr("To add one of your own, choose “Keep in the bestiary” in any character’s menu."),
            theme.MUTED,
            theme.font(12),
            wrap=True,
        )
        self.setLayout(column(row((self.search, 1), self._sides), (self._scroller, 1), advice, margins=14))
        self.resize(820, min(640, parent.window().height() - 60))
        document.watch(self, self._list, BestiaryEntry)
        self._choose_side(self._side)
        self._list()
        self.search.setFocus()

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

    def _take_lit(self, text: str) -> None:
        if found := self.found:
            self.summon(found[self._cursor].template, read_order(text)[1])

    def summon(self, template: Template, count: int) -> None:
        """Those who come are selected together, ready to be announced as one."""
        self.accept()
        if self.document.submit(
            Summon(template=template.key, count=count, side=self._side, language=language())
        ):
            self.document.select_together(
                character.id for character in self.document.state.all(BaseCharacter)[-count:]
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if event.key() in steps:
            self._light(self._cursor + steps[event.key()])
        else:
            super().keyPressEvent(event)
