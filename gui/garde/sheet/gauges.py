"""The two six-level gauges, the guard and the action points."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from gui.document.document import CampaignDocument
from gui.garde.text.explain import (
    degree,
    guard_figures,
    guard_level,
    out_state,
    penalties,
    points_formula,
    term_lines,
)
from gui.garde.widgets.boxes import guard_boxes, level_boxes
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.boxes import Box, BoxTrack
from gui.widgets.cells import Cells
from gui.widgets.layout import column, framed, row
from gui.widgets.text import CENTRE, Heading, Label, tip
from model import Command
from model.core.messages import say
from model.garde.commands.fight import MOST_POINTS, SetPoints
from model.garde.commands.sheet import MOST_GUARD_DAMAGE, MarkGuard, ToggleBox
from model.garde.rules.action_points import point_terms, round_points
from model.garde.rules.guard import guard_of
from model.garde.rules.wounds import health_of
from model.garde.state.degrees import DEGREES
from model.garde.state.fight import Phase
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character, Gauge
from model.garde.state.skills import skill_term

_INKS = {Gauge.WOUNDS: theme.RED_INK, Gauge.FATIGUE: theme.AMBER_INK}


def _submit_and_stay(document: CampaignDocument, id: int, command: Command) -> None:
    """Keeps this sheet on show even if the turn changes, so that a second click can correct a mistake."""
    document.submit(command)
    document.select(id)


class Gauges(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document, self._id = document, 0
        self.tracks: dict[tuple[Gauge, int], BoxTrack] = {}
        grid = QGridLayout()
        grid.setSpacing(1)
        for level in DEGREES:
            grid.addWidget(
                Label(f"{level}  {degree(level, feminine=True)}", theme.INK, theme.font(12)), level, 0
            )
        for position, gauge in enumerate(Gauge, start=1):
            title = Label(word(gauge).upper(), _INKS[gauge], theme.font(10, bold=True))
            title.explain(in_french(gauge))
            grid.addWidget(title, 0, position)
            for level in DEGREES:
                track = self.tracks[gauge, level] = BoxTrack(f"{word(gauge)} {level}", _INKS[gauge])
                track.setFixedWidth(76)
                track.clicked.connect(partial(self._toggle, gauge, level))
                grid.addWidget(track, level, position)
        self.effect = Label(colour=theme.INK, font=theme.font(12, bold=True))
        self.effect.setAlignment(CENTRE)
        self.setLayout(column(grid, framed(row(self.effect, margins=6), "inset"), gap=5))

    def _toggle(self, gauge: Gauge, level: int, place: int) -> None:
        _submit_and_stay(
            self._document, self._id, ToggleBox(character=self._id, gauge=gauge, box=(level, place))
        )

    def show_character(self, character: Character) -> None:
        self._id = character.id
        for (gauge, level), track in self.tracks.items():
            track.set_boxes(level_boxes(character, gauge, level))
        effects = penalties(character)
        self.effect.setText(
            out_state(character) if character.is_out else "  ·  ".join(effects) or tr("No penalty")
        )
        self.effect.set_colour(
            theme.RED_INK if character.is_out else theme.INK if effects else theme.INK_SOFT
        )
        health = health_of(character)
        levels = health._asdict()
        self.effect.explain(
            tr("Mind absorbs Fatigue first, and what is left of it offsets Wounds."),
            tr("Penalty: {wound} − max(0, {mind} − {fatigue}) → {malus}", **levels, malus=health.wound_malus),
            tr("Cap: 6 − max(0, {fatigue} − {mind}) → {cap}", **levels, cap=health.die_cap),
        )


class GuardGauge(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self._clicks: list[MarkGuard] = []
        self.heading = Heading(word(say("term.guard")))
        self.track = BoxTrack(word(say("term.guard")), theme.STEEL)
        self.track.clicked.connect(lambda box: document.submit(self._clicks[box]))
        self.setLayout(column(self.heading, self.track, gap=2))

    def show_character(self, character: Character) -> None:
        guard, mark = guard_of(character), MarkGuard(character=character.id)
        boxes, damage = guard_boxes(guard), guard.damage
        self._clicks = [
            mark.but(guard_damage=min(damage - 1, MOST_GUARD_DAMAGE))
            if box.marked
            else mark.but(guard_filled=index + damage if box.filled else index + 1)
            for index, box in enumerate(boxes)
        ]
        boxes.append(Box(icon="swords", ink=theme.RED_INK, about=tr("Click to damage one box.")))
        self._clicks.append(mark.but(guard_damage=min(damage + 1, MOST_GUARD_DAMAGE)))
        self.track.set_boxes(boxes)
        self.heading.set_figure(
            guard_level(guard),
            tr("({full} full − {damage} damaged) ÷ 2, at least 1", full=guard.full, damage=damage),
            guard_figures(character, skill_term(character.guard_skill)),
            in_french(say("term.guard")),
            alarming=guard.is_broken,
        )


class Counters(Cells):
    def __init__(self) -> None:
        super().__init__(word(say("term.points")))
        self.free = self._slots = 0
        self.setFixedHeight(24)

    def show_counts(self, free: int, slots: int) -> None:
        self.free, self._slots = free, slots
        self.setAccessibleDescription(str(free))
        self.update()

    def count(self) -> int:
        return self._slots

    def cell(self, index: int) -> QRectF:
        pitch = min(25, (self.width() - 1) / max(1, self._slots))
        size = min(20, pitch - 2)
        return QRectF(1 + index * pitch, 12 - size / 2, size, size)

    def is_marked(self, index: int) -> bool:
        return index < self.free

    def paint_cell(self, painter: QPainter, index: int) -> None:
        painter.setPen(
            QPen(QColor(theme.AMBER_INK if index < self.free or index == self.hovered else theme.RULE), 1.3)
        )
        painter.setBrush(QColor(theme.ACCENT if index < self.free else theme.PAPER))
        painter.drawEllipse(self.cell(index))


class ActionPoints(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document, self._id = document, 0
        self.heading, self.counters = Heading(word(say("term.points"))), Counters()
        self._formula = Label(colour=theme.INK_SOFT, font=theme.font(12))
        self.counters.clicked.connect(self._set)
        self.setLayout(column(self.heading, row((self.counters, 1), self._formula), gap=2))

    def _set(self, index: int) -> None:
        points = min(MOST_POINTS, index + (index >= self.counters.free))
        _submit_and_stay(self._document, self._id, SetPoints(fighter=self._id, points=points))

    def show_character(self, scene: Scene, id: int) -> None:
        self._id, renewed = id, round_points(scene, id)
        fighter = scene.fighter(id) if scene.in_fight(id) and scene.phase is Phase.PLAY else None
        free = fighter.points if fighter else renewed
        self.counters.show_counts(free, max(fighter.allowance, free + 1) if fighter else free)
        self.counters.setEnabled(fighter is not None)
        self.counters.setToolTip(tip(tr("Click to spend points, or to give some back.")) if fighter else "")
        details = (tr("Each round gives {count} AP:", count=renewed), *term_lines(point_terms(scene, id)))
        self.heading.set_figure(
            tr("{count} free", count=free) if fighter else tr("{count} a round", count=free), *details
        )
        self._formula.setText(points_formula(scene, id))
        self._formula.explain(*details)
