"""A row during Narration: the fighter's beat, in one sentence."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.affrontement.explain import intention
from gui.affrontement.turn.row import FighterRow
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.sentences import Span, Tone, beat_sentence, plain_text
from gui.text.wording import word
from gui.widgets.art import painting
from gui.widgets.spans import paint_spans
from gui.widgets.text import tip
from model.affrontement.rules.turn.turn_preview import TurnPreview
from model.core.beats import Act, Walked
from model.rulesets.registry import ruleset


class Sentence(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.spans: list[Span] = []
        self.to_come = False
        self.setAccessibleName(tr("What happened"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setOpacity(0.4 if self.to_come else 1)
            paint_spans(painter, QRectF(self.rect()), self.spans, (13, 12, 11))


class NarrateRow(FighterRow):
    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__(document, id)
        self.sentence = Sentence()
        self.lay_out((self.sentence, 1))

    @property
    def is_lit(self) -> bool:
        """The beat being told, rather than the selection."""
        beat = self.document.playback.showing
        return beat is not None and not {
            beat.who,
            *(walk.token for walk in beat.effects_of(Walked) if not beat.who),
        }.isdisjoint(self.band)

    def follow_beats(self, gauges_move: bool = True) -> None:
        self.sentence.to_come = any(
            beat.who in self.band and beat.act is not Act.HARM for beat in self.document.playback.coming
        )
        self.show_health()
        self.update()

    def show_action(self, result: TurnPreview | None) -> None:
        beats = [beat for beat in self.document.playback.beats if beat.who in self.band]
        measures = ruleset(self.document.state.rules).measures
        spans = [span for beat in beats for span in (Span(" "), *beat_sentence(beat, measures))][1:]
        if not beats and self.fighter.outcome:  # a turn that an earlier version resolved
            spans = [
                Span(
                    tr(
                        "{who}: {result}",
                        who=intention(self.scene, self.fighter),
                        result=word(self.fighter.outcome),
                    )
                )
            ]
        self.sentence.setAccessibleDescription(plain_text(spans))
        self.sentence.setToolTip(
            tip(plain_text(spans), *(word(line) for beat in beats for line in beat.lines))
        )
        # The row already has the name.
        self.sentence.spans = (
            spans[1:] if spans and spans[0].tone is Tone.NAME and not self.band[1:] else spans
        )
        self.follow_beats()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        playback = self.document.playback
        if (
            place := next((n for n, beat in enumerate(playback.beats) if beat.who == self.id), None)
        ) is not None:
            playback.go_to(place)
