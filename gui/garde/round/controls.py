"""Under the board while a round is played: the track, the actions and their options."""

from PySide6.QtWidgets import QWidget

from gui.board.board_gestures import BoardGestures
from gui.document.document import CampaignDocument
from gui.garde.picks import Picks
from gui.garde.round.actions import Actions
from gui.garde.round.options import ActionOptions
from gui.garde.round.track import Track
from gui.widgets.layout import column
from model.garde.state.fight import Phase
from model.garde.state.scene import Scene


class RoundControls(QWidget):
    def __init__(self, document: CampaignDocument, picks: Picks, gestures: BoardGestures) -> None:
        super().__init__()
        self._document, self.track = document, Track(document, gestures)
        self.buttons, self.options = Actions(document, picks), ActionOptions(document, picks)
        self.parts = (self.track, self.buttons, self.options)
        self.setLayout(column(*self.parts, gap=6))

    def refresh(self) -> None:
        self.setVisible(playing := Scene(self._document.state).phase is Phase.PLAY)
        for part in self.parts if playing else ():
            part.refresh()
