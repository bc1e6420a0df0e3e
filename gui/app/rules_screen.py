"""The Règles screen: the campaign's options, beside the rules as the app plays them."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.app.manual import Page
from gui.document.document import CampaignDocument
from gui.document.odds_switch import odds_shown
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Switch
from gui.widgets.fields import NumberField
from gui.widgets.layout import column, framed, row, scrolled
from gui.widgets.text import Heading, Label
from model.campaign.commands import SetOption, ShowOdds
from model.core.messages import say
from model.core.options import Option, Options
from model.core.state import CampaignSettings
from model.rulesets.registry import ruleset


class RulesScreen(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self._switches: dict[tuple[str, bool | str], Switch] = {}
        self._numbers: dict[str, NumberField] = {}
        rules = document.state.rules
        self._odds = Switch(tr("Show the odds"), lambda on: document.submit(ShowOdds(shown=on))).sized(14)
        about = tr("Exact chances beside each choice, from what the table could know. Hover for the detail.")
        about_odds = row(Label(about, theme.MUTED, theme.font(12), wrap=True), margins=(28, 0, 0, 0))
        odds = framed(column(row(self._odds, None), about_odds, gap=1))
        options = scrolled(
            column(odds, *map(self._option, ruleset(rules).options), None, gap=10, margins=(0, 0, 8, 0))
        )
        left = framed(
            column(Heading(tr("Options of this campaign"), on_paper=False), options, margins=16), "panel"
        )
        right = framed(column(Page(rules), margins=16), "panel")
        self.setLayout(row((left, 4), (right, 5), margins=theme.GAP))
        document.watch(self, self._refresh, Options, CampaignSettings)
        self._refresh()

    def _option(self, option: Option) -> QWidget:
        name, choose = word(say(f"option.{option.name}")), partial(self._choose, option.name)
        standing = Label(f"[{word(option.standing)}]", theme.ACCENT, theme.font(12))
        choices: list[QWidget] = []
        if option.choices:
            title = row(Label(name, font=theme.font(14)), None, standing, margins=(6, 0, 0, 0))
            choices = [self._switch(option.name, word(choice), choice) for choice in option.choices]
        elif option.span:
            number = self._numbers[option.name] = NumberField(
                name, option.span, choose, "m" * option.in_metres
            )
            title = row(number, Label(name, font=theme.font(14)), None, standing, margins=(6, 0, 0, 0))
        else:
            title = row(self._switch(option.name, name, True).sized(14), None, standing)
        about = Label(word(say(f"about.{option.name}")), theme.MUTED, theme.font(12), wrap=True)
        return framed(column(title, column(about, *choices, gap=1, margins=(28, 0, 0, 0)), gap=1))

    def _switch(self, option: str, text: str, value: bool | str) -> Switch:
        """One of several choices cannot be unticked, only replaced."""
        switch = Switch(text, lambda on: self._choose(option, on if value is True else value))
        self._switches[option, value] = switch
        return switch

    def _choose(self, name: str, value: int | str) -> None:
        self._document.submit(SetOption(name=name, value=value))

    def _refresh(self) -> None:
        options = self._document.state.get(Options)
        self._odds.setChecked(odds_shown(self._document.state))
        for (name, value), switch in self._switches.items():
            switch.setChecked(getattr(options, name) == value)
        for name, number in self._numbers.items():
            number.show_value(getattr(options, name))
