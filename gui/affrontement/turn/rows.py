"""The rows of the turn. Only those near the view exist, so a crowd costs no more than a skirmish."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.affrontement.menus import fill_character
from gui.affrontement.turn.adapt_row import AdaptRow
from gui.affrontement.turn.announce_row import AnnounceRow
from gui.affrontement.turn.narrate_row import NarrateRow
from gui.affrontement.turn.row import FighterRow
from gui.document.document import CampaignDocument
from gui.table.fallen_line import FallenLine
from gui.table.fighter_line import LINE_HEIGHT
from gui.widgets.layout import column, dismiss, row
from model.affrontement.rules.initiative import speaking_order
from model.affrontement.rules.turn.turn_preview import TurnPreview, preview_turn
from model.affrontement.state.fight import Phase, Scene
from model.fight.names import stem_of

FEWEST_BUILT = 12
_ROWS: dict[Phase | None, type[FighterRow]] = {
    Phase.ANNOUNCE: AnnounceRow,
    Phase.ADAPT: AdaptRow,
    Phase.NARRATE: NarrateRow,
}


class TurnRows(QWidget):
    dice_typed = Signal()
    focus_lost = Signal()

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self.rows: dict[int, FighterRow] = {}
        # The first fighter of each row, with those whom it stands for.
        self.bands: dict[int, list[int]] = {}
        self._folded: set[tuple[int, str]] = set()
        self._spare: dict[tuple[Phase | None, int], FighterRow] = {}
        self._phase: Phase | None = None
        self._window = range(FEWEST_BUILT)
        self._result: TurnPreview | None = None
        self._above, self._below, self._lines = QWidget(), QWidget(), column(gap=0)
        self.fallen = FallenLine(document, lambda menu, id: fill_character(menu, document, id))
        self.setLayout(column(self._above, self._lines, self._below, row(self.fallen, None), gap=0))

    def _kind(self, id: int) -> tuple[int, str]:
        scene = self._document.scene
        return scene.side(id), stem_of(scene.name(id))

    def _fold(self, id: int) -> None:
        self._folded ^= {self._kind(id)}
        self.refresh()

    def _row(self, id: int) -> FighterRow:
        if found := self._spare.pop((self._phase, id), None):
            return found
        made = _ROWS[self._phase](self._document, id)
        made.fold_asked.connect(self._fold)
        if isinstance(made, AdaptRow):
            made.dice_typed.connect(self.dice_typed)
        return made

    def _put_aside(self, ids: Collection[int]) -> None:
        """They serve again next turn."""
        for id in ids:
            line = self._spare[self._phase, id] = self.rows.pop(id)
            if line.isAncestorOf(self.window().focusWidget() or self):
                self.focus_lost.emit()
            self._lines.removeWidget(line)
            line.hide()
        known = self._document.scene.in_fight
        for key in [
            key for n, key in enumerate(reversed(self._spare)) if n > 6 * FEWEST_BUILT or not known(key[1])
        ]:
            dismiss(self._spare.pop(key))

    def _build(self, refreshed: bool) -> None:
        order = list(self.bands)
        first = max(0, min(self._window.start, len(order) - len(self._window)))
        wanted, had = order[first : first + len(self._window)], set(self.rows)
        self._put_aside(had - set(wanted))
        if wanted != list(self.rows):
            self.rows = {id: self.rows.get(id) or self._row(id) for id in wanted}
            for place, line in enumerate(self.rows.values()):
                self._lines.removeWidget(line)
                self._lines.insertWidget(place, line)
        for id, line in self.rows.items():
            if refreshed or id not in had:
                line.band = self.bands[id]
                line.refresh(self._result)
                line.show()
        self._above.setFixedHeight(first * LINE_HEIGHT)
        self._below.setFixedHeight((len(order) - first - len(wanted)) * LINE_HEIGHT)

    def cover(self, top: int, height: int) -> None:
        """Builds the rows that lie in that part, in pixels."""
        first = max(0, top // LINE_HEIGHT - 1)
        if (window := range(first, first + max(FEWEST_BUILT, height // LINE_HEIGHT + 3))) != self._window:
            self._window = window
            self._build(refreshed=False)

    def top_of(self, id: int) -> int | None:
        """Of the row that stands for that fighter, whether or not it is built."""
        place = next((n for n, band in enumerate(self.bands.values()) if id in band), None)
        if place is None:
            return None
        line = self.rows.get(list(self.bands)[place])
        return line.y() if line and line.y() else place * LINE_HEIGHT

    def refresh(self) -> None:
        scene = Scene(self._document.state)
        if scene.phase is not self._phase:
            self._put_aside(list(self.rows))
            self._phase = scene.phase
        order, leaders, fallen = speaking_order(scene), dict[object, int](), list[int]()
        self.bands = {}
        for fighter in order:
            if scene.is_out(id := fighter.id) and not scene.acts(fighter):
                fallen.append(id)
            else:
                kind = self._kind(id) if self._folded else None
                self.bands.setdefault(
                    leaders.setdefault(kind if kind in self._folded else id, id), []
                ).append(id)
        self._result = preview_turn(scene) if scene.phase is Phase.ADAPT else None
        self._build(refreshed=True)
        self.fallen.show_fallen(fallen)
