"""The log, by scene, fight and turn with one line a beat, and the line in which the GM adds to it."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, zip_longest

from PySide6.QtCore import QEvent, QMimeData, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QMouseEvent,
    QResizeEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QTextEdit, QToolTip, QWidget

from gui.document.document import CampaignDocument
from gui.document.story import Section
from gui.table.log_entry import Entry
from gui.text.language import tr
from gui.text.sentences import Span, Tone, beat_sentence
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.fields import LineField, is_all_selected
from gui.widgets.layout import column, row
from gui.widgets.menu import Menu, pop_up
from gui.widgets.text import Heading, tip
from model.core.beats import ENDINGS, STARTED, Beat, BeatPart
from model.rulesets.registry import ruleset

_REASONS = ("log.npc_choice", "log.npc_reason")
_COLOURS = {
    "log.out": theme.BAD_TEXT,
    "log.forced": theme.BAD_TEXT,
    "log.narration": theme.PAPER_DARK,
    "log.told": theme.PAPER_DARK,
    "log.scene": theme.PAPER,
    "log.scene_told": theme.PAPER,
}


def _is_a_pass(beat: Beat) -> bool:
    return beat.verb is not None and beat.verb.key == "beat.passes"


def _title(section: Section, is_open: bool, fighting: bool) -> str:
    if section.heading is None:
        return tr("A fight") if fighting else tr("Exploration")
    if section.heading.key == STARTED:
        return tr("A fight")
    lines = () if is_open else (line for beat in section.parts for line in beat.lines)
    fallen = [str(line.args["who"]) for line in lines if line.key == "log.out"]
    return " · ".join([word(section.heading), *[tr("down: {who}", who=", ".join(fallen))] * bool(fallen)])


class LogText(QTextEdit):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(readOnly=True)
        self._campaign = document
        self.entries: list[Entry] = []
        # Only the last section is open, and no beat, but for those that the GM clicked.
        self._toggled: dict[object, bool] = {}
        self._unfolded = False
        self._following = True
        # Each beat with its entries, by its identity and place, until a click folds something.
        self._worded: dict[object, tuple[Beat, list[Entry]]] = {}
        self.setAccessibleName(tr("Log"))
        self.setPlaceholderText(tr("Whatever happens is written here."))
        self.setUndoRedoEnabled(False)
        self.setMinimumHeight(20)
        self.document().setDocumentMargin(0)
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        document.stepped.connect(self._catch_up)
        self._catch_up()

    def _beat_entries(self, beat: Beat, key: object, depth: int) -> Iterator[Entry]:
        shown = [line for line in beat.lines if line.key not in _REASONS]
        if not beat.verb:
            quiet = theme.MUTED if beat.part is BeatPart.PRELUDE else theme.TEXT
            for line in shown:
                told = str(line.args["text"]) if line.key in ("log.told", "log.scene_told") else None
                yield Entry((Span(word(line)),), depth, _COLOURS.get(line.key, quiet), told=told)
            return
        spans = tuple(beat_sentence(beat, ruleset(self._campaign.state.rules).measures))
        yield Entry(spans, depth, None, key, beat.lines)
        if self._toggled.get(key, self._unfolded):
            yield from (Entry((Span(word(line)),), depth + 1, theme.MUTED) for line in shown)

    def _section_entries(self, section: Section, depth: int) -> Iterator[Entry]:
        """Those who pass one after another share a line."""
        for passing, run in groupby(enumerate(section.beats), lambda item: _is_a_pass(item[1])):
            if passing:
                beats = [beat for _, beat in run]
                text = tr(
                    "Passing: {who}.", who=", ".join(beat.names.get(beat.who or 0, "") for beat in beats)
                )
                yield Entry(
                    (Span(text),), depth, theme.MUTED, about=tuple(line for b in beats for line in b.lines)
                )
            else:
                for place, beat in run:
                    if (kept := self._worded.get(key := (id(beat), section.key, place))) is None:
                        entries = list(self._beat_entries(beat, (section.key, place), depth))
                        kept = self._worded[key] = beat, entries
                    yield from kept[1]

    def _all_entries(self) -> Iterator[Entry]:
        """A fight folds its turns away with it, but for the line that tells how it ended."""
        sections, in_open_fight = self._campaign.story.sections, True
        fights = [s for s in sections if s.heading and s.heading.key == STARTED]
        for section, following in zip_longest(sections, sections[1:]):
            fighting = following not in fights if following else self._campaign.scene.fighting
            if section.heading and section.heading.key in ENDINGS:
                yield Entry((Span(word(section.heading), Tone.NAME),), 1, theme.ACCENT)
                in_open_fight = True
                continue
            latest = section is sections[-1] or (
                section is fights[-1] if fights and sections[-1].heading else False
            )
            is_open = self._toggled.get(section.key, latest or self._unfolded)
            if not section.is_turn:
                in_open_fight = is_open or section.heading is None
            elif not in_open_fight:
                continue
            if not (section.heading or any(beat.lines for beat in section.parts)):
                continue
            title = Span(
                f"{'▾' if is_open else '▸'} {_title(section, is_open, fighting)}",
                Tone.NAME if is_open else Tone.PLAIN,
            )
            yield Entry(
                (title,),
                int(section.is_turn),
                theme.ACCENT if is_open else theme.MUTED,
                section.key,
                tuple(filter(None, [section.heading])),
            )
            # Once the turns have begun, the opening is shown only if it is asked for.
            past = following and following.is_turn and section in fights and not self._unfolded
            if is_open and (section.key in self._toggled or not past):
                yield from self._section_entries(section, 1 + section.is_turn)

    def _write(self) -> None:
        """Only from the first paragraph that differs."""
        if len(self._worded) > 2 * len(self.entries) + 100:
            self._worded.clear()
        entries = list(self._all_entries())
        pairs = zip(self.entries, entries, strict=False)
        same = next(
            (n for n, (old, new) in enumerate(pairs) if old != new), min(len(entries), len(self.entries))
        )
        if same < max(len(entries), len(self.entries)):
            from gui.table.log_writing import rewrite_from

            rewrite_from(self.document(), entries, same)
        self.entries = entries

    def _catch_up(self) -> None:
        self._following = True
        self._write()
        self._follow()

    def _follow(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _read_older(self) -> None:
        height, bar = self.document().size().height(), self.verticalScrollBar()
        if self._campaign.read_log(self._campaign.story.read_older):
            self._write()
            added = round(self.document().size().height() - height)
            bar.setMaximum(max(bar.maximum(), added))
            bar.setValue(added)

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum()
        if bar.sliderPosition() == 0:
            self._read_older()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A page of folded sections may be too short to scroll."""
        if not self.verticalScrollBar().maximum() and event.angleDelta().y() > 0:
            self._read_older()
        super().wheelEvent(event)

    def _toggle(self, number: int) -> None:
        if number < len(self.entries) and (key := self.entries[number].key):
            self._toggled[key] = not self._toggled.get(
                key, self._unfolded or self.entries[number].colour == theme.ACCENT
            )
            self._following, self._worded = False, {}
            self._write()
            self.setTextCursor(QTextCursor(self.document().findBlockByNumber(number)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self._toggle(self.cursorForPosition(event.position().toPoint()).blockNumber())

    def _unfold_all(self, unfolded: bool) -> None:
        self._toggled, self._worded, self._unfolded = {}, {}, unfolded
        self._catch_up()

    def _fill_menu(self, told: str | None, menu: Menu) -> None:
        from gui.journal.actions import offer_retraction

        offer_retraction(menu, self._campaign, told)
        menu.item(
            tr("Unfold everything"), partial(self._unfold_all, not self._unfolded), ticked=self._unfolded
        )
        menu.item(tr("Copy the selection"), self.copy, enabled=self.textCursor().hasSelection())
        menu.item(tr("Copy the whole journal"), self._copy_all)

    def _copy_all(self) -> None:
        from gui.journal.actions import copy_journal

        copy_journal(self._campaign)

    def createMimeDataFromSelection(self) -> QMimeData:
        """Only the end of the log is loaded, and much of that is folded."""
        from gui.journal.actions import whole_text

        if not is_all_selected(self):
            return super().createMimeDataFromSelection()
        (data := QMimeData()).setText(whole_text(self._campaign))
        return data

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        number = self.cursorForPosition(event.pos()).blockNumber()
        pop_up(
            self, partial(self._fill_menu, self.entries[number].told if self.entries else None), event.pos()
        )

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.entries:
            entry = self.entries[self.cursorForPosition(event.pos()).blockNumber()]
            QToolTip.showText(event.globalPos(), tip(*map(word, entry.about)), self)
            return True
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._follow()


class LogView(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self.text = LogText(document)
        self._entry = LineField(tr("Add a line to the log"), self._narrate, tr("A note for yourself…"))
        self._entry.commits_on_leaving = False
        self._entry.setFont(theme.font(12))
        self._entry.setToolTip(tip(tr("Begin with # to name a new scene.")))
        self._told = Button(
            do=self._toggle_told, icon="party", look=Look.QUIET, name=tr("For the players too")
        )
        self._told.explained(
            tr("For the players too"), tr("Their journal and the recap will hold your next line.")
        )
        buttons = (
            Button(do=self._open, icon="search", name=tr("Journal")).explained(
                tr("Journal"), tr("Search it, export it, replay any fight.")
            ),
            Button(do=self._replay, icon="play", name=tr("Replay the last fight")),
            Button(do=self._recap, icon="history", name=tr("Previously…")).explained(
                tr("Previously…"), tr("Shows the players a recap of the last evening.")
            ),
        )
        for button in buttons:
            button.set_look(Look.QUIET)
            button.setFixedSize(24, 20)
        heading = row((Heading(tr("Log"), on_paper=False), 1), *buttons, gap=1)
        self.setLayout(column(heading, (self.text, 1), row((self._entry, 1), self._told, gap=2), gap=5))

    def _open(self) -> None:
        from gui.journal.window import open_journal

        open_journal(self, self._document)

    def _replay(self) -> None:
        from gui.journal.actions import replay

        replay(self, self._document)

    def _recap(self) -> None:
        from gui.journal.actions import show_recap

        show_recap(self._document)

    def _toggle_told(self) -> None:
        self._set_told(self._told.look is Look.QUIET)
        self._entry.setFocus()

    def _set_told(self, told: bool) -> None:
        self._told.set_look(Look.CHOSEN if told else Look.QUIET)
        self._entry.setPlaceholderText(
            tr("The players will read this…") if told else tr("A note for yourself…")
        )

    def _narrate(self, text: str) -> None:
        from model.campaign.commands import Narrate

        if self._document.submit(Narrate(text=text, told=self._told.look is not Look.QUIET)):
            self._entry.clear()
            self._set_told(False)  # or the next secret would go the same way
