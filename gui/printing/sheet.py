"""One character on one page: a banner, what the ruleset lays out, and notes in the room that is left."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPicture, QPixmap

from gui.document.screens import screens
from gui.document.selection import times
from gui.printing.column import INDENT, PENCIL_LINE, Column
from gui.printing.lettering import LEADING, one_line, shrunk, width_of, wrapped, write
from gui.printing.pdf import MM, PAGE
from gui.text.language import number, tr
from gui.text.wording import word
from gui.widgets.art import painting, tinted_svg
from gui.widgets.avatar import Likeness, initials, paint_avatar
from gui.widgets.inks import IN_PRINT, unhinted
from gui.widgets.text import RIGHT
from model.core.items import MOST_STACKS
from model.core.messages import say
from model.core.state import BaseCharacter, Side, State

FOOT = 16
AREA = PAGE.adjusted(12 * MM, 12 * MM, -12 * MM, -12 * MM - FOOT)
AVATAR = 84
NOTE_SIZES = (12, 11, 10, 9)
SMALLEST_NOTES = 7.4  # once zoomed: 5.5 points
NOTES_HEADING = 29
LEAST_NOTES = 2 * PENCIL_LINE


class Fit(NamedTuple):
    zoom: float = 1
    roomy: bool = False
    longest_list: int | None = None

    @property
    def note_sizes(self) -> list[int]:
        return [size for size in NOTE_SIZES if size * self.zoom >= SMALLEST_NOTES]


# What is tried in turn. Notes that no size would fit whole are cut, and shrink the sheet only a little.
WHOLE = (Fit(roomy=True), Fit(), Fit(0.92), Fit(0.84), Fit(0.76), Fit(0.68))
CUT = (*WHOLE[3:], *(Fit(0.68, False, most) for most in (96, 64, 48, 32, 24, 16, 12, 8, 4, 1)))


def experience(column: Column, character: BaseCharacter | None) -> None:
    """For a ruleset to put where it has room."""
    spent = -sum(entry.points for entry in character.ledger if entry.trait) if character else 0
    column.heading(tr("Experience"))
    column.field(tr("Unspent"), number(character.experience) if character and character.ledger else "")
    column.field(tr("Spent"), number(spent) if spent else "")


def _belongings(column: Column, character: BaseCharacter | None) -> None:
    """Items are one paragraph, since the page is already full."""
    crowns = character.crowns if character else None
    with column.split(2, 1) as (wide, narrow):
        wide.heading(tr("Items"))
        narrow.take(7)
        narrow.field(tr("Purse"), "" if crowns is None else word(say("term.crowns", count=crowns)))
    items = [
        times(i.name, i.count) + (f" ({one_line(i.note)})" if i.note else "")
        for i in (character.items if character else ())
        if i.count
    ]
    listed = items[: column.longest_list]
    more = [tr("… and {count} more", count=len(items) - len(listed))] * (len(listed) < len(items))
    column.remark(" · ".join(listed + more), IN_PRINT.text, 11, most=column.longest_list or MOST_STACKS)
    column.blank_lines(len(items), 1)
    conditions = [word(c.name.message) for c in (character.conditions if character else ()) if not c.secret]
    column.remark(" · ".join(conditions))


def _frame(painter: QPainter) -> None:
    """Two lines, with hollow corners."""
    for margin, weight in ((4.5 * MM, 1.2), (3.5 * MM, 0.5)):
        edge, shape = AREA.adjusted(-margin, -margin, margin, margin + FOOT), QPainterPath()
        radius = 7 * MM - margin
        corners = (edge.topLeft(), edge.topRight(), edge.bottomRight(), edge.bottomLeft())
        for turn, corner in enumerate(corners):
            circle = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(corner)
            if not turn:
                shape.arcMoveTo(circle, 270)
            shape.arcTo(circle, 270 - 90 * turn, 90)
        shape.closeSubpath()
        painter.strokePath(shape, QPen(QColor(IN_PRINT.text), weight))


def _banner(column: Column, state: State, character: BaseCharacter | None, portrait: QPixmap | None) -> None:
    painter, top = column.painter, column.y
    side = state.get(Side, character.side) if character else None
    who = Likeness(
        initials(character.name) if character else "",
        side.emblem if side else 0,
        portrait=portrait,
        figure=character.figure if character else None,
    )
    paint_avatar(painter, QRectF(column.left, top, AVATAR, AVATAR), who, IN_PRINT)
    text = Column(painter, column.left + AVATAR + 16, top, column.width - AVATAR - 16)
    rules, font, line = state.rules.capitalize(), unhinted(15, serif=True), text.take(14)
    write(painter, line, rules, font, IN_PRINT.soft, RIGHT)
    emblem = QRectF(line.right() - width_of(rules, font) - 21, top - 1, 15, 15)
    tinted_svg("icons/swords", IN_PRINT.soft).render(painter, emblem)
    if character and side:
        name, line = one_line(character.name), text.take(40).adjusted(INDENT, 0, 0, 0)
        write(painter, line, name, shrunk(name, line.width(), 34, 9, serif=True))
        text.remark(" · ".join(filter(None, (side.name, one_line(character.concept)))), size=12, most=3)
    else:
        text.take(10)
        text.field(tr("Name"))
        text.take(8)
        with text.split(2, 1) as (left, right):
            left.field(tr("Concept"))
            right.field(tr("Player"))
    column.y = max(text.y, top + AVATAR) + 8
    for weight, drop in ((1.6, 0), (0.5, 3)):
        painter.setPen(QPen(QColor(IN_PRINT.text), weight))
        painter.drawLine(QLineF(column.left, column.y + drop, column.left + column.width, column.y + drop))
    column.take(5)


def _note_lines(notes: str, size: int, width: float, room: float) -> tuple[list[str], bool]:
    """The lines that fit, and whether they are all there is."""
    most = max(1, int(room / (size * LEADING + 1)))
    lines = wrapped(notes, unhinted(size), width - INDENT, most + 1)
    return lines[:most], len(lines) <= most


def _notes(column: Column, notes: str, fit: Fit) -> None:
    bottom = AREA.height() / fit.zoom
    column.heading(tr("Backstory and notes"))
    for size in fit.note_sizes:
        lines, whole = _note_lines(notes, size, column.width, bottom - column.y)
        if whole:
            break
    for line in lines if whole else [*lines[:-1], tr("… The rest of the notes is in the app.")]:
        write(column.painter, column.take(size * LEADING + 1).adjusted(INDENT, 0, 0, 0), line, unhinted(size))
    while column.y + PENCIL_LINE <= bottom:
        column.take(PENCIL_LINE)
        column.rule(column.left + INDENT)


def paint_sheet(painter: QPainter, state: State, id: int | None, portrait: QPixmap | None = None) -> None:
    """With no id, a blank sheet."""
    lay_out = screens(state.rules).print_sheet
    character = state.find(BaseCharacter, id)
    notes = "\n\n".join(filter(None, (character.backstory, character.notes))) if character else ""

    def above_notes(on: QPainter, fit: Fit) -> Column:
        column = Column(on, 0, 0, AREA.width() / fit.zoom, fit.roomy, fit.longest_list)
        _banner(column, state, character, portrait)
        lay_out(column, state, id)
        _belongings(column, character)
        return column

    def fits(fit: Fit, text: str = "") -> bool:
        scrap = QPicture()
        with painting(scrap) as rehearsal:
            column = above_notes(rehearsal, fit)
        room = AREA.height() / fit.zoom - column.y - NOTES_HEADING
        return room >= LEAST_NOTES and _note_lines(text, fit.note_sizes[-1], column.width, room)[1]

    fit = next((fit for fit in WHOLE if fits(fit, notes)), None)
    fit = fit or next(filter(fits, CUT), CUT[-1])
    _frame(painter)
    painter.save()
    painter.translate(AREA.topLeft())
    painter.scale(fit.zoom, fit.zoom)
    _notes(above_notes(painter, fit), notes, fit)
    painter.restore()
    foot = QRectF(AREA.left() + INDENT, AREA.bottom() + 6, AREA.width() - 2 * INDENT, 12)
    write(painter, foot.adjusted(0, 0, -90, 0), state.name if character else "", unhinted(9), IN_PRINT.soft)
    write(painter, foot, "Escarmouche", unhinted(10, serif=True), IN_PRINT.soft, RIGHT)
