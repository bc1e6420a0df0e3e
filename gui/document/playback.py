"""Shows beats one after another. It is only a view: the state is already final, and never waits for it."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from gui.document.story import Story
from gui.settings import preferences
from model.board.geometry import Square
from model.core.beats import (
    Act,
    BaseBeat,
    Beat,
    BeatPart,
    CardMoved,
    Changed,
    Verdict,
    Walked,
    net_changes,
)

# Milliseconds for which a beat stays.
GLANCE, WALK, BLOW, WITH_CARDS = 700, 800, 1500, 2400


class _Cut(NamedTuple):
    whole: Beat
    new: Beat  # the part of it that has not been acted out yet


def duration(beat: BaseBeat) -> int:
    if beat.effects_of(CardMoved):
        return WITH_CARDS
    return BLOW if beat.verdict or beat.act is Act.HARM else WALK if beat.effects_of(Walked) else GLANCE


def _same(first: Beat | None, second: Beat) -> bool:
    fields = attrgetter("who", "verb", "words", "cause")
    return first is not None and fields(first) == fields(second)


class Playback(QObject):
    changed = Signal()
    acted = Signal(object)  # a beat to act out. With no verb, it is what the GM's hand just did
    cleared = Signal()  # whatever is being acted out should stop
    ended = Signal()

    def __init__(self, story: Story, parent: QObject) -> None:
        super().__init__(parent)
        self._story = story
        self.showing: Beat | None = None
        self.paused = False
        self._queue: list[_Cut] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        # What the beats still to come will change, and where their tokens stand until then.
        self.ahead: dict[int, dict[str, Changed]] = {}
        self.waiting: dict[int, Square] = {}

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive() or self.paused

    @property
    def coming(self) -> list[Beat]:
        return [cut.new for cut in self._queue]

    @property
    def beats(self) -> list[Beat]:
        """Those of this turn, through which one can step."""
        return [beat for beat in self._story.turn if beat.verb]

    @property
    def place(self) -> int | None:
        return next((n for n, beat in reversed([*enumerate(self.beats)]) if _same(self.showing, beat)), None)

    def _look_ahead(self) -> None:
        self.ahead = net_changes(self.coming)
        walks = (walk for beat in reversed(self.coming) for walk in reversed(beat.effects_of(Walked)))
        self.waiting = {walk.token: walk.squares[0] for walk in walks}

    def _cut(self, part: Beat) -> _Cut | None:
        if part.verb:
            return _Cut(part, part)
        own = (
            beat for beat in reversed(self._story.sections[-1].beats) if beat.verb and beat.who == part.who
        )
        if part.part is not BeatPart.SEQUEL or not (whole := next(own, None)):
            return None
        act = whole.act if part.verdict and part.verdict is not Verdict.ABSORBED else Act.STILL
        return _Cut(
            whole, whole.model_copy(update={"act": act, "verdict": part.verdict, "effects": part.effects})
        )

    def load(self, parts: Sequence[Beat]) -> Beat:
        """Before the widgets hear of the change. Returns what is no beat of anyone's, to be acted at once."""
        cuts = [(part, self._cut(part)) for part in parts]
        self._timer.stop()
        self._queue, self.paused = [cut for _, cut in cuts if cut], False
        if self._queue and preferences.reduce_motion():
            self.showing, self._queue = self._queue[-1].whole, []
        elif not self._queue and not self.beats:
            self.showing = None
        self._look_ahead()
        loose = [part for part, cut in cuts if not cut]
        names = {id: name for part in loose for id, name in part.names.items()}
        return Beat(effects=tuple(effect for part in loose for effect in part.effects), names=names)

    def start(self, loose: Beat) -> None:
        self.cleared.emit()
        if not self._queue and loose.effects:
            self.acted.emit(loose)
        self._advance()

    def _advance(self) -> None:
        if not self._queue:
            self.changed.emit()
            self.ended.emit()
            return
        self.showing, new = self._queue.pop(0)
        self._look_ahead()
        if not self.paused:
            self._timer.start(duration(new))
        self.changed.emit()
        self.acted.emit(new)

    def stop(self) -> None:
        """Straight to the end, which is the state as it is."""
        self._timer.stop()
        self._queue, self.paused = [], False
        self.showing = next(reversed(self.beats), None)
        self._look_ahead()

    def skip(self) -> None:
        if self.is_busy:
            self.stop()
            self.cleared.emit()
            self._advance()

    def go_to(self, place: int, paused: bool = True) -> None:
        if beats := self.beats[max(0, min(place, len(self.beats) - 1)) :]:
            self._timer.stop()
            self._queue, self.paused = [_Cut(beat, beat) for beat in beats], paused
            self._advance()

    def step(self, by: int) -> None:
        self.go_to((self.place or 0) + by)

    def toggle(self) -> None:
        """Pauses, goes on, or plays the turn again."""
        if self._timer.isActive():
            self.go_to(self.place or 0)
        else:
            self.go_to((self.place or 0) + 1 if self._queue else 0, paused=False)
