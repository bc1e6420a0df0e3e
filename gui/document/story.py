"""The end of the log, as beats in sections: a scene of exploring, the opening of a fight, or a turn."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from gui.text.sentences import beat_sentence
from gui.text.wording import word
from model.core.beats import ENDINGS, STARTED, TURN, Beat, BeatPart, joined, key_of, one_line_each
from model.core.messages import FileProblem, Message, say
from model.rulesets.registry import ruleset
from model.storage.log import LoggedBeat
from model.storage.session import Session

PAGE_ROWS = 300
MOST_PARTS = 1500


@dataclass(eq=False)
class Section:
    """With no heading, it is exploring, or a fight older than the log. `key` outlasts a rereading."""

    key: tuple[int, str]
    heading: Message | None
    parts: list[Beat] = field(default_factory=list)

    @cached_property
    def beats(self) -> list[Beat]:
        return joined(self.parts)

    @property
    def is_turn(self) -> bool:
        return self.heading is not None and self.heading.key == TURN


class Story:
    """Reading raises `FileProblem` if the log is damaged."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._logged: list[LoggedBeat] = []
        self.sections: list[Section] = []
        self._ended = True

    @property
    def turn(self) -> list[Beat]:
        """The beats of the turn or the round that is being played."""
        state = self._session.state
        return self.sections[-1].beats if self.sections and ruleset(state.rules).scene(state).fighting else []

    def _sort_in(self, logged: Iterable[LoggedBeat]) -> None:
        for step, whole in logged:
            for beat in one_line_each(whole):
                key = key_of(beat)
                if key in (TURN, STARTED, *ENDINGS):
                    self.sections.append(Section((step, key), beat.lines[0]))
                else:
                    if self._ended:
                        self.sections.append(Section((step, ""), None))
                    self.sections[-1].parts.append(beat)
                    self.sections[-1].__dict__.pop("beats", None)
                self._ended = key in ENDINGS

    def _check(self, logged: list[LoggedBeat]) -> None:
        """A garbled row can still be well formed, with a key that nobody knows."""
        measures = ruleset(self._session.state.rules).measures
        try:
            for _, beat in logged:
                beat_sentence(beat, measures)
                for line in beat.lines:
                    word(line)
        except (LookupError, ValueError) as error:
            raise FileProblem(say("file.damaged", file=str(self._session.path))) from error

    def _restart(self, logged: list[LoggedBeat]) -> None:
        self._logged, self.sections, self._ended = logged, [], True
        self._sort_in(logged)

    def read_older(self) -> bool:
        """One more page, and as many as it takes to reach the start of its turn. False if there is none."""
        older: list[LoggedBeat] = []
        last = self._logged[0].step - 1 if self._logged else self._session.last_logged
        while len(older) < MOST_PARTS and (page := self._session.page_of_beats(PAGE_ROWS, last)):
            older, last = page + older, page[0].step - 1
            starts = (n for n, (_, beat) in enumerate(page) if any(line.key == TURN for line in beat.lines))
            start = next(starts, None)
            if start is not None and self._session.page_of_beats(1, last):
                older = [entry for entry in older if entry.step >= page[start].step]
            if start is not None or not any(beat.part is not BeatPart.WHOLE or beat.verb for _, beat in page):
                break
        self._check(older)
        self._restart(older + self._logged)
        return bool(older)

    def add(self, beats: Iterable[Beat]) -> None:
        """Those of the step that was just made."""
        step = self._session.last_logged
        self._logged += (logged := [LoggedBeat(step, beat) for beat in beats])
        self._sort_in(logged)
        if len(self._logged) > MOST_PARTS and len(self.sections) > 3:
            first = self.sections[len(self.sections) // 2].key[0]
            self._restart([entry for entry in self._logged if entry.step >= first])

    def follow_history(self) -> None:
        """After an undo or a redo."""
        last = self._session.last_logged
        kept = [entry for entry in self._logged if entry.step <= last]
        redone = self._session.beats(kept[-1].step + 1, last) if kept else []
        self._check(redone)
        self._restart(kept + redone)
        if not kept:
            self.read_older()
