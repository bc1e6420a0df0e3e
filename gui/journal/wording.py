"""The journal as paragraphs of plain text, for its window, the clipboard, Markdown and PDF."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import Enum, auto
from textwrap import shorten
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale

from gui.document.selection import in_bands, times
from gui.text.language import language, tr
from gui.text.sentences import Span, beat_sentence, plain_text
from gui.text.wording import word
from model.campaign.handout import RECAP_LIMIT
from model.core.beats import Beat, BeatPart, Changed
from model.core.spelling import folded
from model.core.state import State
from model.fight.measures import Measures
from model.journal.chapters import Chapter, chapters_of
from model.journal.known_lines import heroes_of
from model.journal.recap import Recap
from model.journal.record import LoggedStep
from model.rulesets.registry import ruleset

_UNWRITTEN = ("log.npc_choice", "log.npc_reason", "log.retracted")
_UNEVENTFUL = ("beat.passes", "beat.all_move")
_WORDS = ("log.narration", "log.told")
RECAP_LINE, LONGEST_TITLE = 170, 70  # letters


class Style(Enum):
    DAY = auto()
    CHAPTER = auto()
    TURN = auto()
    LINE = auto()
    WORDS = auto()  # the GM's own


class Paragraph(NamedTuple):
    style: Style
    spans: tuple[Span, ...]
    chapter: Chapter
    told: str | None = None  # the GM's words, if the players have them too

    @property
    def text(self) -> str:
        return plain_text(self.spans)


def _when(at: int, form: str) -> str:
    return QLocale(language()).toString(QDateTime.fromSecsSinceEpoch(at), form)


def _fight_against(opponents: Sequence[str]) -> str:
    return tr("A fight against {who}", who=in_bands(opponents)) if opponents else tr("A fight")


def title_of(chapter: Chapter, heroes: Collection[str]) -> str:
    if chapter.is_fight:
        name = shorten(_fight_against(chapter.opponents(heroes)), LONGEST_TITLE, placeholder="…")
    else:
        name = word(chapter.title) if chapter.title else tr("Exploration")
    return name if chapter.at is None else f"{name} · {_when(chapter.at, 'HH:mm')}"


def _told(beat: Beat, chapter: Chapter, measures: Measures, for_players: bool) -> Iterator[Paragraph]:
    has_harm = not beat.lines and any(change.rise > 0 for change in beat.effects_of(Changed))
    if beat.verb.key not in _UNEVENTFUL if beat.verb else has_harm:
        yield Paragraph(Style.LINE, tuple(beat_sentence(beat, measures)), chapter)
    elif not beat.verb and beat.part is not BeatPart.PRELUDE:
        for line in (line for line in beat.lines if line.key not in _UNWRITTEN):
            told = str(line.args["text"]) if line.key == "log.told" else None
            text = told if told and for_players else word(line)
            yield Paragraph(Style.WORDS if line.key in _WORDS else Style.LINE, (Span(text),), chapter, told)


def paragraphs(steps: Sequence[LoggedStep], state: State, for_players: bool) -> list[Paragraph]:
    found, day, measures = list[Paragraph](), None, ruleset(state.rules).measures
    chapters, heroes = chapters_of(steps, for_players), set(heroes_of(state).values())
    evenings: dict[int, int | None] = {}
    for chapter in chapters:
        first = evenings.setdefault(chapter.evening, chapter.at)  # midnight does not end one
        date = tr("Undated") if chapter.at is None else _when(first or chapter.at, "dddd d MMMM yyyy")
        if date != day:
            found.append(Paragraph(Style.DAY, (Span(date[:1].upper() + date[1:]),), chapter))
        day = date
        found.append(Paragraph(Style.CHAPTER, (Span(title_of(chapter, heroes)),), chapter))
        for passage in chapter.passages:
            told = (line for beat in passage.beats for line in _told(beat, chapter, measures, for_players))
            if (lines := [line for line in told if line.spans]) and passage.heading:
                found.append(Paragraph(Style.TURN, (Span(word(passage.heading)),), chapter))
            found += lines
    return found


def matching(every: Iterable[Paragraph], search: str) -> list[Paragraph]:
    """Those that hold each word, whatever its accents, under their headings."""
    words, found, headings = [folded(word) for word in search.split()], list[Paragraph](), list[Paragraph]()
    for paragraph in every:
        if paragraph.style.value < Style.LINE.value:
            headings = [above for above in headings if above.style.value < paragraph.style.value]
        text = folded(paragraph.text)
        if all(word in text for word in words):
            found += (*headings, paragraph)
            headings = []
        elif paragraph.style.value < Style.LINE.value:
            headings.append(paragraph)
    return found


def as_text(every: Iterable[Paragraph]) -> str:
    return "".join("\n" * (p.style in (Style.DAY, Style.CHAPTER)) + p.text + "\n" for p in every).lstrip()


def recap_text(recap: Recap, rules: str) -> str:
    """The GM's words come first."""
    lines = recap.words[-3:]
    for fight in recap.fights[-3:]:
        ending = word(fight.ending) if fight.ending else tr("It is not over.")
        lines.append(f"{_fight_against(fight.opponents)}. {ending}")
        if fight.best_blow:
            lines.append(plain_text(beat_sentence(fight.best_blow, ruleset(rules).measures)))
    fates = (
        tr("Those who fell: {who}.", who=in_bands(recap.fallen)) * bool(recap.fallen),
        tr("Gave up the fight: {who}.", who=in_bands(recap.gave_up)) * bool(recap.gave_up),
        tr("Among the heroes, out of the fight: {who}.", who=", ".join(recap.fallen_heroes))
        * bool(recap.fallen_heroes),
    )
    lines += [" ".join(fates)] * any(fates)
    things = ", ".join(times(one if isinstance(one, str) else word(one), count) for one, count in recap.found)
    lines += [tr("Found: {things}.", things=things)] * bool(things)
    cut = (" ".join(line.split()) for line in lines)
    return "\n".join(line if len(line) <= RECAP_LINE else f"{line[: RECAP_LINE - 1]}…" for line in cut)[
        :RECAP_LIMIT
    ]
