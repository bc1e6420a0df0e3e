"""The Règles screen: the campaign's options, beside the rules as the app plays them."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui import theme
from gui.document import CampaignDocument
from gui.language import tr
from gui.manual import Page
from gui.widgets.button import Switch
from gui.widgets.fields import NumberField
from gui.widgets.layout import column, framed, row, scrolled
from gui.widgets.text import Heading, Label
from gui.wording import word
from model.campaign_commands import SetOption
from model.messages import say
from model.options import Option, Options
from model.rulesets import ruleset


class RulesScreen(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self._controls: dict[str, Switch | NumberField] = {}
        rules = document.state.rules
        options = scrolled(
            column(*map(self._option, ruleset(rules).options), None, gap=10, margins=(0, 0, 8, 0))
        )
        left = framed(
            column(Heading(tr("Options of this campaign"), on_paper=False), options, margins=16), "panel"
        )
        right = framed(column(Page(rules), margins=16), "panel")
        self.setLayout(row((left, 4), (right, 5), margins=theme.GAP))
        document.watch(self, self._refresh, Options)
        self._refresh()

    def _option(self, option: Option) -> QWidget:
        name, choose = word(say(f"option.{option.name}")), partial(self._choose, option.name)
        standing = Label(f"[{word(option.standing)}]", theme.ACCENT, theme.font(12))
        if option.span:
            control: Switch | NumberField = NumberField(name, option.span, choose, "m")
            title = row(control, Label(name, font=theme.font(14)), None, standing, margins=(6, 0, 0, 0))
        else:
            control = Switch(name, choose).sized(14)
            title = row(control, None, standing)
        self._controls[option.name] = control
        about = Label(word(say(f"about.{option.name}")), theme.MUTED, theme.font(12), wrap=True)
        return framed(column(title, row(about, margins=(28, 0, 0, 0)), gap=1))

    def _choose(self, name: str, value: int) -> None:
        self._document.submit(SetOption(name=name, value=value))

    def _refresh(self) -> None:
        options = self._document.state.get(Options)
        for name, control in self._controls.items():
            (control.setChecked if isinstance(control, Switch) else control.show_value)(
                getattr(options, name)
            )
