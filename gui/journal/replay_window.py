"""A past fight on the board, with a slider. It changes nothing."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QSlider, QWidget

from gui.board.picture_levels import Pictures
from gui.document.document import CampaignDocument, Refusal
from gui.document.playback import duration
from gui.journal.reading import checking
from gui.journal.wording import title_of
from gui.players.controller import PlayersController
from gui.players.window import PlayersWindow, Telling
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Switch
from gui.widgets.fields import ENTER_KEYS
from gui.widgets.layout import column, row
from gui.widgets.text import Label
from model.core.messages import FileProblem
from model.journal.chapters import Chapter
from model.journal.known_lines import heroes_of
from model.journal.replay import Replay

PAUSE = 600  # milliseconds for a moment with no beat


def _show(screen: PlayersWindow, document: CampaignDocument, replay: Replay, place: int, held: bool) -> None:
    moment = replay.moments[place]
    view = replay.view(moment)
    pictures = {name: document.picture(name) for name in (None, *(f.portrait for f in view.fighters))}
    whole = moment.whole
    screen.skip()
    screen.show_view(
        view,
        pictures,
        Telling((*filter(None, [moment.new]), *moment.coming), moment.coming, whole, busy=bool(whole)),
    )
    if moment.new and not screen.blank:
        screen.animate(moment.new, held)


class ReplayWindow(QDialog):
    def __init__(self, parent: QWidget, document: CampaignDocument, chapter: Chapter) -> None:
        stored, rules = document.session.picture, document.state.rules
        self._whole, self._known = (Replay(chapter, rules, stored, players) for players in (False, True))
        super().__init__(parent)
        self._document, self._controller = document, PlayersController.of(document)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"{tr('Replay')} · {title_of(chapter, heroes_of(document.state).values())}")
        self.screen_ = PlayersWindow(Pictures.of(document))
        self.screen_.setParent(self, Qt.WindowType.Widget)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(partial(self._step, 1, playing=True))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Moment of the fight"))
        self.slider.setRange(0, len(self._whole.moments) - 1)
        self.slider.valueChanged.connect(self._moved)
        self._play = Button(do=self._toggle, icon="play", name=tr("Play or pause"))
        self._place = Label(colour=theme.MUTED, font=theme.font(12))
        self._place.setMinimumWidth(70)
        self._share = Switch(tr("On the players’ screen"), self._set_shared)
        self._share.explained(tr("They see only what they knew at the time."))
        controls = row(
            Button(do=partial(self._step, -1), icon="previous", name=tr("Previous beat")),
            self._play,
            Button(do=partial(self._step, 1), icon="next", name=tr("Next beat")),
            (self.slider, 1),
            self._place,
            self._share,
            Button(tr("Close"), self.reject),
            margins=(10, 0, 10, 8),
        )
        self.setLayout(column((self.screen_, 1), controls))
        self.resize(parent.window().size() * 0.94)
        self.finished.connect(self._end)
        self.slider.setFocus()

    def begin(self) -> None:
        self.open()
        self._show(playing=False)

    def _end(self) -> None:
        self._timer.stop()
        self._controller.lend(False)

    def _set_shared(self, shared: bool) -> None:
        self._share.setChecked(shared)
        self._controller.lend(shared)
        self._show(self._timer.isActive())

    def _moved(self) -> None:
        self._show(playing=False)

    def _toggle(self) -> None:
        if self._timer.isActive():
            self._show(playing=False)
        else:
            self._step(
                -self.slider.value() if self.slider.value() == self.slider.maximum() else 1, playing=True
            )

    def _step(self, by: int, playing: bool = False) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(self.slider.value() + by)
        self._show(playing and self.slider.value() < self.slider.maximum())

    def _show(self, playing: bool) -> None:
        place, feed = self.slider.value(), self._controller.feed
        self._timer.stop()
        try:
            with checking(self._document.session.path):
                _show(self.screen_, self._document, self._whole, place, not playing)
                if feed and self._share.isChecked():
                    _show(feed.window, self._document, self._known, place, not playing)
        except FileProblem as problem:
            self.reject()
            self._document.refused.emit(Refusal(problem.reason))
            return
        if playing:
            self._timer.start(duration(new) if (new := self._whole.moments[place].new) else PAUSE)
        self._play.glyph = "pause" if playing else "play"
        self._play.update()
        self._place.setText(f"{place} / {self.slider.maximum()}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, *ENTER_KEYS):
            self._toggle()
        else:
            super().keyPressEvent(event)
