"""The whole log as scenes and fights, for the GM or as the players know it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat

from model.core.beats import ENDINGS, STARTED, TURN, Beat, BeatPart, joined, key_of, one_line_each
from model.core.messages import Message
from model.journal.record import LoggedStep, Shot, without_words

SCENES = ("log.scene", "log.scene_told")
# The key of each line that the GM can tell the players, and its key when it is not told.
UNTOLD = {"log.told": "log.narration", "log.scene_told": "log.scene"}
# In seconds. After a longer pause it is another evening.
LONGEST_PAUSE = 6 * 3600


@dataclass(eq=False)
class Passage:
    """With a `heading`, it is a turn."""

    heading: Message | None = None
    parts: list[Beat] = field(default_factory=list)

    @property
    def beats(self) -> list[Beat]:
        return joined(self.parts)


@dataclass(eq=False)
class Chapter:
    """A fight, or a scene. The first release kept no time."""

    at: int | None
    is_fight: bool = False
    title: Message | None = None
    passages: list[Passage] = field(default_factory=lambda: [Passage()])
    steps: list[LoggedStep] = field(default_factory=list)
    evening: int = 0

    @property
    def beats(self) -> list[Beat]:
        return [beat for passage in self.passages for beat in passage.beats]

    def opponents(self, heroes: Collection[str]) -> list[str]:
        """Those who began the fight, then those who came later. `heroes` are their names of today."""
        boards = (Shot.model_validate(s.record.start) for s in self.steps if s.record and s.record.start)
        heroes = {*heroes, *(token.name for board in boards for token in board.tokens.values() if token.hero)}
        parts = [part for passage in self.passages for part in passage.parts]
        lists = (line.args["who"] for part in parts for line in part.lines if line.key == STARTED)
        began = (str(name) for who in lists if isinstance(who, tuple) for name in who)
        met = dict.fromkeys((*began, *(name for part in parts for name in part.names.values())))
        return [name for name in met if name not in heroes]

    @property
    def can_be_replayed(self) -> bool:
        return self.is_fight and any(step.record and step.record.start for step in self.steps)


class KnownParts:
    """Gives the players' part of each beat, step after step."""

    def __init__(self) -> None:
        self._told: set[int | None] = set()

    def of(self, step: LoggedStep) -> Iterator[Beat | None]:
        for beat, known in zip(
            step.beats, chain(step.record.known if step.record else (), repeat(None)), strict=False
        ):
            if step.record is None:  # nothing says what they saw
                lines = tuple(line for line in beat.lines if line.key in (TURN, "log.handout"))
                yield Beat(lines=lines) if lines else None
                continue
            part = without_words(beat) if known is True else known
            if beat.verb:
                (self._told.add if part and part.verb else self._told.discard)(beat.who)
            elif (
                part
                and part.who is not None
                and (part.who not in self._told or part.part is BeatPart.PRELUDE)
            ):
                part = Beat(effects=part.effects, names=part.names, lines=part.lines)
            yield part


class _Sorter:
    def __init__(self) -> None:
        self.chapters: list[Chapter] = []
        self._open, self._evening, self._last_time = False, 0, 0

    def _begin(self, at: int | None, is_fight: bool) -> None:
        self.chapters.append(Chapter(at, is_fight, evening=self._evening))
        self._open = True

    def add(self, step: LoggedStep, parts: Iterable[Beat | None]) -> None:
        at, keys = step.record.at if step.record else None, {line.key for b in step.beats for line in b.lines}
        in_fight = self._open and self.chapters[-1].is_fight
        if at and at - self._last_time > LONGEST_PAUSE:
            self._evening += 1
            self._open = in_fight  # a fight may be taken up again a week later
        self._last_time = at or self._last_time
        if STARTED in keys or (not in_fight and (TURN in keys or (step.record and step.record.start))):
            self._begin(at, is_fight=True)
        elif not self._open or (not in_fight and not keys.isdisjoint((*SCENES, "log.arrives"))):
            self._begin(at, is_fight=False)
        chapter = self.chapters[-1]
        chapter.steps.append(step)
        chapter.evening = self._evening
        for part in chain.from_iterable(map(one_line_each, filter(None, parts))):
            if key_of(part) == TURN:
                chapter.passages.append(Passage(part.lines[0]))
            elif key_of(part) in SCENES and not chapter.is_fight:
                chapter.title = part.lines[0]
            else:
                chapter.passages[-1].parts.append(part)
        self._open = keys.isdisjoint(ENDINGS)


def _without_telling(beat: Beat, texts: Collection[object], for_players: bool) -> Beat:
    """What was taken back from the players is the GM's alone again."""

    def lines() -> Iterator[Message]:
        for line in beat.lines:
            if line.key not in UNTOLD or line.args["text"] not in texts:
                yield line
            elif not for_players:
                yield line.but(key=UNTOLD[line.key])

    return beat.but(lines=tuple(lines()))


def chapters_of(steps: Sequence[LoggedStep], for_players: bool = False) -> list[Chapter]:
    """Those that have something to tell."""
    sorter, known = _Sorter(), KnownParts()
    lines = ((step.number, line) for step in steps for beat in step.beats for line in beat.lines)
    retracted = {line.args["text"]: number for number, line in lines if line.key == "log.retracted"}
    for step in steps:
        parts: Iterable[Beat | None] = known.of(step) if for_players else step.beats
        if texts := {text for text, number in retracted.items() if number > step.number}:
            parts = (_without_telling(part, texts, for_players) for part in parts if part)
        sorter.add(step, parts)
    return [
        chapter
        for chapter in sorter.chapters
        if chapter.title
        or any(part.verb or part.lines for passage in chapter.passages for part in passage.parts)
    ]
