"""The clock of an animation. It runs only while something moves."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QVariantAnimation, Signal

from gui.settings import preferences

_INPUTS = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel, QEvent.Type.Shortcut)


class Timeline(QObject):
    """Any input skips to the end, and still does what it was meant to do."""

    ticked = Signal()
    ended = Signal()

    def __init__(self, parent: QObject, essential: bool = False) -> None:
        """An `essential` animation is the message itself, so nothing skips it."""
        super().__init__(parent)
        self.running, self._essential = False, essential
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self.ticked)
        self._clock.finished.connect(self.skip)

    @property
    def now(self) -> int:
        return self._clock.currentTime()

    def start(self, milliseconds: int) -> None:
        self._clock.stop()
        self.running = True
        if (preferences.reduce_motion() and not self._essential) or not milliseconds:
            self.skip()
            return
        self._clock.setDuration(milliseconds)
        self._clock.start()
        if (app := QCoreApplication.instance()) and not self._essential:
            app.installEventFilter(self)

    def skip(self) -> None:
        if self.running:
            self.running = False
            self._clock.stop()
            if app := QCoreApplication.instance():
                app.removeEventFilter(self)
            self.ended.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUTS:
            self.skip()
        return False
