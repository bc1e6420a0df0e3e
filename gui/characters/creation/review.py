"""The last step: what breaks a rule, and what is still to do."""

from gui.characters.creation.step import Progress, Step
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.layout import clear, column
from gui.widgets.text import Heading, Label
from model.core.messages import Message
from model.rulesets.registry import ruleset


class ReviewStep(Step):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(
            document,
            tr("Review"),
            tr(
                "A broken rule does not stop you from finishing: the GM may accept it, and the log will say "
                "so."
            ),
        )
        self.invitation = tr("Once finished, the sheet can still be changed in Characters.")
        self._lines = column(gap=7)
        self._shown: object = None
        self._glance = Label(colour=theme.INK, font=theme.font(13, bold=True), wrap=True)
        self.setLayout(column(Heading(tr("In a fight")), self._glance, self._lines, None, gap=12))

    def findings(self) -> tuple[list[Message], list[Message]]:
        state = self.document.state
        craft = ruleset(state.rules).creation()
        return list(craft.breaches(state, self.id)), list(craft.reminders(state, self.id))

    def refresh(self) -> None:
        state = self.document.state
        self._glance.setText(word(ruleset(state.rules).creation().at_a_glance(state, self.id)))
        if (findings := self.findings()) == self._shown:
            return
        self._shown = findings
        clear(self._lines)
        sections = ((tr("Against the rules"), theme.RED_INK), (tr("Still to do"), theme.INK))
        for (title, colour), messages in zip(sections, findings, strict=True):
            if messages:
                self._lines.addWidget(Heading(title))
            for message in messages:
                self._lines.addWidget(Label(sentence(message), colour, wrap=True))
        if not any(findings):
            ready = tr("Every point is spent, and no rule is broken. Ready to play!")
            self._lines.addWidget(Label(ready, theme.INK, theme.title_font(18), wrap=True))

    def progress(self) -> Progress:
        breaches, reminders = self.findings()
        if breaches:
            return Progress(tr("{count:# rule|# rules} broken", count=len(breaches)), overspent=True)
        return Progress(tr("{count} still to do", count=len(reminders)) if reminders else "✓")
