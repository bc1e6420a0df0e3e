"""The rows of the turn, in speaking order."""

from PySide6.QtCore import Signal

from gui.affrontement.menus import fill_character
from gui.affrontement.turn.announce_row import AnnounceRow
from gui.affrontement.turn.row import FighterRow
from gui.document.document import CampaignDocument
from gui.table.fallen_line import FallenLine
from gui.table.fighter_rows import FighterRows
from model.affrontement.rules.initiative import speaking_order
from model.affrontement.rules.turn.turn_preview import TurnPreview, preview_turn
from model.affrontement.state.fight import Phase, Scene
from model.fight.names import stem_of


def _row_for(phase: Phase | None) -> type[FighterRow]:
    if phase is Phase.ANNOUNCE:
        return AnnounceRow
    from gui.affrontement.turn.adapt_row import AdaptRow
    from gui.affrontement.turn.narrate_row import NarrateRow

    return AdaptRow if phase is Phase.ADAPT else NarrateRow


class TurnRows(FighterRows[FighterRow]):
    dice_typed = Signal()

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self._folded: set[tuple[int, str]] = set()
        self._result: TurnPreview | None = None
        self.fallen = FallenLine(document, lambda menu, id: fill_character(menu, document, id))

    def _kind(self, id: int) -> tuple[int, str]:
        scene = self.document.scene
        return scene.side(id), stem_of(scene.name(id))

    def _fold(self, id: int) -> None:
        self._folded ^= {self._kind(id)}
        self.refresh()

    def make_row(self, id: int) -> FighterRow:
        made = _row_for(Scene(self.document.state).phase)(self.document, id)
        made.fold_asked.connect(self._fold)
        made.dice_typed.connect(self.dice_typed)
        return made

    def refresh_row(self, line: FighterRow) -> None:
        line.refresh(self._result)

    def refresh(self) -> None:
        scene = Scene(self.document.state)
        leaders, fallen, bands = dict[object, int](), list[int](), dict[int, list[int]]()
        for fighter in speaking_order(scene):
            if scene.is_out(id := fighter.id) and not scene.acts(fighter):
                fallen.append(id)
            else:
                kind = self._kind(id) if self._folded else None
                bands.setdefault(leaders.setdefault(kind if kind in self._folded else id, id), []).append(id)
        self._result = preview_turn(scene) if scene.phase is Phase.ADAPT else None
        self.show_bands(scene.phase, bands)
        self.fallen.show_fallen(fallen)
