"""Damage from something other than a weapon, entered as four scores."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from gui.document.document import CampaignDocument
from gui.garde.widgets.scores import ScoreBoard
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look, Switch
from gui.widgets.fields import ENTER_KEYS
from gui.widgets.layout import column, row
from gui.widgets.text import Label
from model.garde.commands.sheet import Harm
from model.garde.state.gear import Score, Scores
from model.garde.state.scene import Scene


class HarmDialog(QDialog):
    def __init__(self, parent: QWidget, document: CampaignDocument, id: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("A fall, a fire…"))
        self._document, self._harm = document, Harm(character=id, scores=Scores())
        self.scores = ScoreBoard()
        self.scores.wanted.connect(self._set_score)
        self._armoured = Switch(tr("Armour protects"), lambda on: self._change(armoured=on))
        title = Label(Scene(document.state).name(id), font=theme.title_font(19))
        self._cancel = Button(tr("Dismiss"), self.reject)
        buttons = row(self._cancel, (Button(tr("Apply"), self._apply, look=Look.PRIMARY), 1))
        self.setLayout(column(title, self.scores, self._armoured, buttons, margins=16))
        self.setFixedWidth(300)
        self._change()

    def _set_score(self, score: Score, value: int) -> None:
        self._change(scores=self._harm.scores.but(**{score: value}))

    def _change(self, **changes: object) -> None:
        harm = self._harm = self._harm.but(**changes)
        self._armoured.setChecked(harm.armoured)
        self.scores.show_blow(
            Scene(self._document.state), harm.character, Scores(), harm.scores, harm.armoured
        )

    def _apply(self) -> None:
        self._document.submit(self._harm)
        self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.reject() if self._cancel.hasFocus() else self._apply()
        else:
            super().keyPressEvent(event)
