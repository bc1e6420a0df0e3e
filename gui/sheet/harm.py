"""Harm from something other than a weapon, in the ruleset's own scores."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.document.screens import screens
from gui.document.selection import times
from gui.sheet.command_dialog import CommandDialog
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Look, Switch
from gui.widgets.dialog import plain_field
from gui.widgets.dots import Rating
from gui.widgets.layout import column
from gui.widgets.text import Label
from model.characters.recovery import Inflict
from model.core.command import Command
from model.core.conditions import Harm
from model.core.texts import NAME_LIMIT
from model.rulesets.registry import ruleset

MOST_FORESEEN = 8


def harm_text(rules: str, harm: Harm) -> str:
    scores = (f"{word(score)} {harm.of(score)}" for score, _ in ruleset(rules).harm_scores if harm.of(score))
    return ", ".join((*scores, *(() if harm.armoured else (tr("past armour"),))))


class HarmEditor(QWidget):
    changed = Signal()

    def __init__(self, rules: str, harm: Harm) -> None:
        super().__init__()
        self.ratings = {score: Rating(word(score), most) for score, most in ruleset(rules).harm_scores}
        for score, most in ruleset(rules).harm_scores:
            self.ratings[score].wanted.connect(partial(self._set, score, most))
        self._armoured = Switch(
            tr("Armour protects"), lambda on: self._show(self.harm.but(armoured=on)), Look.PAPER_BARE
        )
        self.setLayout(column(*self.ratings.values(), self._armoured, gap=1))
        self._show(harm)

    def _set(self, score: str, most: int, value: int) -> None:
        self._show(self.harm.but(scores={**self.harm.scores, str(score): max(0, min(most, value))}))

    def _show(self, harm: Harm) -> None:
        self.harm = harm
        self._armoured.setChecked(harm.armoured)
        for score, rating in self.ratings.items():
            rating.set_value(harm.of(score))
        self.changed.emit()


class HarmDialog(CommandDialog):
    """`make` is given the harm, and the name that the GM gave its cause if it is `named`."""

    def __init__(
        self,
        parent: QWidget,
        document: CampaignDocument,
        ids: Sequence[int],
        make: Callable[[Harm, str], Command],
        named: bool = False,
    ) -> None:
        super().__init__(parent, document, times(tr("Harm"), len(ids)))
        self._ids, self._victims = ids, Label(colour=theme.INK_SOFT, font=theme.font(12), wrap=True)
        self.editor, self.cause = (
            HarmEditor(document.state.rules, Harm()),
            plain_field(tr("Cause"), tr("Cause, which the players read: a trap…")),
        )
        self.cause.setMaxLength(NAME_LIMIT)
        self.editor.changed.connect(self._refresh)
        self.lay_out(
            self.cause,
            self.editor,
            self._victims,
            action=tr("Apply"),
            confirm=lambda: self.submit(make(self.editor.harm, self.cause.text().strip())),
        )
        self.cause.setVisible(named)
        self._refresh()

    def _refresh(self) -> None:
        state, harm, names = self.document.state, self.editor.harm, self.document.scene.name
        ids, foresee = self._ids[:MOST_FORESEEN], screens(state.rules).foresee_harm
        lines = [
            tr("{who}: {result}", who=names(id), result=foresee(state, id, harm)) if foresee else names(id)
            for id in ids
        ]
        self._victims.setText(("\n" if foresee else ", ").join(lines + ["…"] * (len(self._ids) > len(ids))))
        self.primary.setEnabled(harm.hurts)


def ask_harm(parent: QWidget, document: CampaignDocument, ids: tuple[int, ...]) -> None:
    HarmDialog(parent, document, ids, lambda harm, _cause: Inflict(characters=ids, harm=harm)).open()
