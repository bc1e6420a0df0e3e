"""Stepping through the beats of a Narration."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.document.playback import Playback
from gui.text.keys import Shortcut, bind
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import row
from gui.widgets.text import CENTRE, Label


class BeatControls(QWidget):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        back = Button(do=partial(playback.step, -1), icon="previous", name=tr("Previous beat"))
        on = Button(do=partial(playback.step, 1), icon="next", name=tr("Next beat"))
        back.explained(tr("Previous beat"), Shortcut.PREVIOUS_BEAT.text)
        on.explained(tr("Next beat"), Shortcut.NEXT_BEAT.text)
        self.place = Label(colour=theme.MUTED, font=theme.font(12))
        self.place.setAlignment(CENTRE)
        self.place.setFixedWidth(48)
        self._pause = Button(do=playback.toggle, icon="pause", look=Look.QUIET, name=tr("Pause or play"))
        self._pause.explained(tr("Pause or play"), Shortcut.PAUSE.text)
        self.setLayout(row(back, self.place, on, self._pause, gap=2))
        # They work only while this is shown.
        bind(self, Shortcut.PREVIOUS_BEAT).activated.connect(back.click)
        bind(self, Shortcut.NEXT_BEAT).activated.connect(on.click)
        playback.changed.connect(self.refresh)

    def refresh(self) -> None:
        playback = self._playback
        if not self.isHidden():
            self.place.setText(f"{(playback.place or 0) + 1} / {len(playback.beats)}")
            self._pause.glyph = "pause" if playback.is_busy and not playback.paused else "play"
            self._pause.update()
