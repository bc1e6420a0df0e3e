"""The journal as paragraphs of plain text, for its window, the clipboard, Markdown and PDF."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale

from gui.text.language import language, tr
from gui.text.sentences import Span, beat_sentence, plain_text
from gui.text.wording import word
from model.campaign.handout import RECAP_LIMIT
from model.core.beats import Beat, BeatPart, Changed
from model.core.spelling import folded
from model.fight.measures import Measures
from model.fight.names import stem_of
from model.journal.chapters import Chapter
from model.journal.recap import Recap
from model.rulesets.registry import ruleset

_REASONS = ("log.npc_choice", "log.npc_reason")
_UNEVENTFUL = ("beat.passes", "beat.all_move")
_WORDS = ("log.narration", "log.told")
RECAP_LINE = 170  # letters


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

    @property
    def text(self) -> str:
        return plain_text(self.spans)


def _when(at: int, form: str) -> str:
    return QLocale(language()).toString(QDateTime.fromSecsSinceEpoch(at), form)


def title_of(chapter: Chapter) -> str:
    name = word(chapter.title) if chapter.title else tr("A fight") if chapter.is_fight else tr("Exploration")
    return name if chapter.at is None else f"{name} · {_when(chapter.at, 'HH:mm')}"


def _told(beat: Beat, measures: Measures) -> Iterator[tuple[Style, Iterable[Span]]]:
    if beat.verb:
        if beat.verb.key not in _UNEVENTFUL:
            yield Style.LINE, beat_sentence(beat, measures)
    elif beat.lines and beat.part is not BeatPart.PRELUDE:
        for line in (line for line in beat.lines if line.key not in _REASONS):
            yield Style.WORDS if line.key in _WORDS else Style.LINE, [Span(word(line))]
    elif not beat.lines and any(change.rise > 0 for change in beat.effects_of(Changed)):
        yield Style.LINE, beat_sentence(beat, measures)


def paragraphs(chapters: Sequence[Chapter], rules: str) -> list[Paragraph]:
    found, day, measures = list[Paragraph](), None, ruleset(rules).measures
    evenings: dict[int, int | None] = {}
    for chapter in chapters:
        first = evenings.setdefault(chapter.evening, chapter.at)  # midnight does not end one
        date = tr("Undated") if chapter.at is None else _when(first or chapter.at, "dddd d MMMM yyyy")
        if date != day:
            found.append(Paragraph(Style.DAY, (Span(date[:1].upper() + date[1:]),), chapter))
        day = date
        found.append(Paragraph(Style.CHAPTER, (Span(title_of(chapter)),), chapter))
        for passage in chapter.passages:
            told = (
                Paragraph(style, tuple(spans), chapter)
                for b in passage.beats
                for style, spans in _told(b, measures)
            )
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


def _bands(names: Iterable[str]) -> str:
    counts = Counter(map(stem_of, names))
    return ", ".join(f"{name} × {count}" if count > 1 else name for name, count in counts.items())


def recap_text(recap: Recap, rules: str) -> str:
    """The GM's words come first."""
    lines = recap.words[-3:]
    for fight in recap.fights[-3:]:
        ending = word(fight.ending) if fight.ending else tr("It is not over.")
        against = (
            tr("A fight against {who}.", who=_bands(fight.opponents))
            if fight.opponents
            else f"{tr('A fight')}."
        )
        lines.append(f"{against} {ending}")
    lines += [plain_text(beat_sentence(blow, ruleset(rules).measures)) for blow in recap.blows]
    lines += [tr("Those who fell: {who}.", who=_bands(recap.fallen))] * bool(recap.fallen)
    lines += [" ".join(map(word, recap.found[-4:]))] * bool(recap.found)
    cut = (" ".join(line.split()) for line in lines)
    return "\n".join(line if len(line) <= RECAP_LINE else f"{line[: RECAP_LINE - 1]}…" for line in cut)[
        :RECAP_LIMIT
    ]
