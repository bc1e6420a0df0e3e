"""The four scores of a blow as rows of boxes, and what they would do."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from gui.garde.text.explain import damage_formula, damage_result, rated
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.cells import Cells
from gui.widgets.layout import column, row
from gui.widgets.text import CENTRE, Label, tip
from model.core.messages import say
from model.garde.rules.damage import damage_through, harmed, level_hit
from model.garde.state.degrees import HIGHEST
from model.garde.state.gear import Score, Scores
from model.garde.state.scene import Scene
from model.garde.state.sheet import Gauge

PITCH = 25
_ENDS = {Gauge.WOUNDS: say("state.dying"), Gauge.FATIGUE: say("state.unconscious")}
_FEMININE = (Score.SEVERITY, Score.PENETRATION)


class ScoreTrack(Cells):
    """The weapon's own points are grey, and those added to them are marked with a plus."""

    focus_colour = theme.WHITE

    def __init__(self, score: Score) -> None:
        super().__init__(word(score))
        self._score, self.base, self.added = score, 0, 0
        self.setFixedSize(HIGHEST * PITCH, 22)

    def show_values(self, base: int, added: int) -> None:
        self.base, self.added = base, added
        self.setAccessibleDescription(f"{base} + {added}")
        self.update()

    def wanted_at(self, index: int) -> int:
        """A click adds up to an empty box, and takes back from one that was added."""
        return max(0, index - self.base + (index >= self.base + self.added))

    def count(self) -> int:
        return HIGHEST

    def cell(self, index: int) -> QRectF:
        return QRectF(index * PITCH + 1, 1, PITCH - 3, 20)

    def cell_tip(self, index: int) -> str:
        return tip(f"{word(self._score)} {rated(index + 1, self._score in _FEMININE)}")

    def is_marked(self, index: int) -> bool:
        return index < self.base + self.added

    def paint_cell(self, painter: QPainter, index: int) -> None:
        added = self.base <= index < self.base + self.added
        painter.setPen(QPen(QColor(theme.TEXT if index == self.hovered else theme.HOVER), 1))
        painter.setBrush(QColor(theme.STEEL if index < self.base else theme.ACCENT if added else theme.TABLE))
        painter.drawRoundedRect(self.cell(index), 4, 4)
        if added:
            painter.setPen(QColor(theme.INK))
            painter.drawText(self.cell(index), CENTRE, "+")


class ScoreBoard(QWidget):
    wanted = Signal(object, int)

    def __init__(self) -> None:
        super().__init__()
        self.tracks = {score: ScoreTrack(score) for score in Score}
        self.results = {gauge: Label(font=theme.font(13, bold=True)) for gauge in Gauge}
        self._formulas = {gauge: Label(colour=theme.MUTED, font=theme.font(11)) for gauge in Gauge}
        layout = column(gap=1)
        for score, track in self.tracks.items():
            track.clicked.connect(partial(self._ask, score))
            name = Label(word(score), font=theme.font(12))
            name.explain(in_french(score))
            layout.addLayout(row((name, 1), track, gap=2))
        layout.addSpacing(3)
        for gauge in Gauge:
            layout.addWidget(self.results[gauge])
            layout.addWidget(self._formulas[gauge])
        self.setLayout(layout)

    def _ask(self, score: Score, index: int) -> None:
        self.wanted.emit(score, self.tracks[score].wanted_at(index))

    def show_blow(self, scene: Scene, target: int, base: Scores, added: Scores) -> None:
        victim = scene.character(target)
        damage = damage_through(base.plus(added), scene.armour(target))
        after = harmed(victim, damage, scene.rules)
        for score, track in self.tracks.items():
            track.show_values(base.of(score), added.of(score))
        for gauge, taken in damage.items():
            colour = theme.BAD_TEXT if gauge is Gauge.WOUNDS else theme.ACCENT
            self.results[gauge].setText(damage_result(scene, victim, gauge, taken))
            self.results[gauge].set_colour(colour if taken.amount else theme.MUTED)
            falls = after.level(gauge) == HIGHEST > victim.level(gauge)
            full = level_hit(victim, gauge, taken, scene.rules) > taken.amount
            end = f" · {word(_ENDS[gauge])}" if falls else f" · {tr('level full')}" * full
            self._formulas[gauge].setText(f"{damage_formula(taken)} = {taken.amount}{end}")
