"""The Welcome screen: go on with a campaign, start one, or try a demo."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from gui.app import menus
from gui.document.screens import PITCHES
from gui.settings import preferences
from gui.text.language import language, tr
from gui.widgets import theme
from gui.widgets.art import picture
from gui.widgets.button import Button, Look, Switch
from gui.widgets.fields import LineField
from gui.widgets.layout import column, framed, row
from gui.widgets.text import Heading, Label
from model.campaign.dungeon import DUNGEON_TITLE
from model.core.texts import NAME_LIMIT
from model.rulesets.registry import DEMO_TITLES, RULESETS

if TYPE_CHECKING:
    from gui.app.window import MainWindow

CARD_WIDTH = 340


class Welcome(QWidget):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__()
        self._window = window
        logo = QLabel()
        logo.setPixmap(picture("logo", 104, self.devicePixelRatioF()))
        title = Label("Escarmouche", theme.PAPER, theme.title_font(52))
        motto = Label(
            tr("Sheets, a board and cards for the fights at your table."), theme.MUTED, theme.font(16)
        )
        menu = Button(tr("Menu"), icon="menu", menu=partial(menus.fill_menu, window))
        cards = (self._recent(), self._new(), self._demos())
        for card in cards:
            card.setFixedWidth(CARD_WIDTH)
            card.setMinimumHeight(260)
        self.setLayout(
            column(
                row(None, menu),
                None,
                row(None, logo, column(None, title, motto, None, gap=0), None, gap=22),
                row(None, *cards, None, gap=16, margins=(0, 28, 0, 40)),
                None,
                margins=10,
            )
        )

    def _recent_campaign(self, path: Path) -> QWidget:
        button = Button(path.stem, partial(self._window.open_campaign, path), icon="book", look=Look.BARE)
        button.left_aligned = True
        saved = QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime)).date()
        date = Label(QLocale(language()).toString(saved, "d MMM yyyy"), theme.MUTED, theme.font(12))
        date.setFixedWidth(date.sizeHint().width())
        return framed(row((button.sized(14, 30).explained(str(path)), 1), date))

    def _recent(self) -> QFrame:
        campaigns = [self._recent_campaign(path) for path in preferences.recent_campaigns()]
        empty = Label(
            tr("Your campaigns will be listed here. They are saved as you play."), theme.MUTED, wrap=True
        )
        other = Button(tr("Open a campaign…"), self._window.choose_campaign, icon="folder").sized(13, 34)
        heading = Heading(tr("Carry on"), on_paper=False)
        return framed(column(heading, *(campaigns or [empty]), None, other, gap=6, margins=20), "panel")

    def _new(self) -> QFrame:
        self.name = LineField(tr("Name of the campaign"), lambda _: self._start())
        self.name.commits_on_leaving = False
        self.name.setMaxLength(NAME_LIMIT)
        self.name.setFont(theme.font(15))
        self.name.setFixedHeight(36)
        self.setFocusProxy(self.name)
        layout = column(Heading(tr("New campaign")), self.name, gap=6, margins=20)
        self._rules = {
            rules: Switch(rules.capitalize(), partial(self._choose, rules), Look.PAPER_BARE).sized(14)
            for rules in RULESETS
        }
        for rules, switch in self._rules.items():
            pitch = Label(tr(PITCHES[rules]), theme.INK_SOFT, theme.font(12), wrap=True)
            layout.addLayout(column(switch, row(pitch, margins=(28, 0, 0, 0)), gap=0))
        self._choose(preferences.usual_rules())
        layout.addStretch()
        layout.addWidget(Button(tr("Create"), self._start, icon="plus", look=Look.INKED).sized(13, 34))
        return framed(layout, "paper")

    def _choose(self, chosen: str, _ticked: bool = True) -> None:
        self._chosen = chosen
        for rules, switch in self._rules.items():
            switch.setChecked(rules == chosen)

    def _start(self) -> None:
        preferences.remember("rules", self._chosen)
        self._window.start_campaign(self._chosen, self.name.text().strip() or tr("New campaign"))

    def _demos(self) -> QFrame:
        pitch = Label(tr("A fight ready to play, with hints along the way."), theme.MUTED, wrap=True)
        art = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        art.setPixmap(picture("faces/opening", 96, self.devicePixelRatioF()))
        layout = column(Heading(tr("Try a demo"), on_paper=False), pitch, (art, 1), margins=20)
        for rules, title in DEMO_TITLES.items():
            text = f"{title.in_language(language())} · {rules.capitalize()}"
            layout.addWidget(
                Button(text, partial(self._window.open_demo, rules), icon="swords", look=Look.PRIMARY).sized(
                    13, 34
                )
            )
        dungeon = f"{DUNGEON_TITLE.in_language(language())} · {tr('a whole evening')}"
        layout.addWidget(
            Button(dungeon, self._window.open_dungeon, icon="door", look=Look.PRIMARY).sized(13, 34)
        )
        return framed(layout, "panel")
