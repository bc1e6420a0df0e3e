"""The simulation's window. It stays open, so that the GM can change the fight and try again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from gui.document.document import CampaignDocument
from gui.document.selection import in_bands
from gui.sheet.roster_menus import bestiary_button
from gui.simulation.balance_window import BalanceWindow
from gui.simulation.charts import Chances, Falls, Lengths
from gui.simulation.runner import Runner
from gui.simulation.wording import summed_up
from gui.text.language import later, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.fields import ENTER_KEYS
from gui.widgets.layout import clear, column, row, scrolled
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label
from model.core.messages import EscarmoucheError
from model.rulesets.registry import ruleset
from model.simulation.one_fight import arena
from model.simulation.results import Results
from model.simulation.workers import cores, running_results

FIGHT_COUNTS = (200, 1000, 5000)
KEPT_RUNS = 4
# Results come faster than they can be read.
SECONDS_BETWEEN_UPDATES = 0.12
# The heroes' chance from which each verdict holds.
_VERDICTS = (
    (0.9, later("A walkover for {side}.")),
    (0.65, later("{side} should win.")),
    (0.35, later("An even fight.")),
    (0.1, later("A dangerous fight for {side}.")),
    (0, later("Hardly any hope for {side}.")),
)


def cast_of(results: Results) -> str:
    """As in “Ysolde, Gaspard against Brigand × 3”."""
    scene, sides = ruleset(results.start.rules).scene(results.start), []
    for side in results.sides:
        sides.append(in_bands(scene.name(id) for id in scene.standing() if scene.side(id) == side.id))
    return f" {tr('against')} ".join(sides)


def verdict(results: Results) -> str:
    heroes = results.sides[0]
    if results.share(results.wins(None)) > 0.5:
        return tr("A stalemate.")
    share = results.share(results.wins(heroes.id))
    return tr(next(text for least, text in _VERDICTS if share >= least), side=heroes.name)


class SimulationWindow(QDialog):
    def __init__(
        self, parent: QWidget, document: CampaignDocument, chosen: Callable[[], tuple[int, ...]]
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Is this fight fair?"))
        self._document, self._chosen, self._fights = document, chosen, FIGHT_COUNTS[1]
        self.running = False
        self.forecast: Results | None = None
        self.earlier: list[Results] = []
        self.runner = Runner(self, SECONDS_BETWEEN_UPDATES)
        self.runner.progressed.connect(self._show)
        self.runner.ended.connect(self._end)
        self.verdict = Label(font=theme.title_font(22))
        self._cast = Label(colour=theme.MUTED, font=theme.font(12), wrap=True)
        self.sentence = Label(wrap=True)
        self._charts = (Chances(40), Lengths(), Falls())
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Fights played"))
        self.progress.setFormat("%v / %m")
        self._count = Button(name=tr("Number of fights"), menu=self._fill_counts)
        self._go = Button(do=self._toggle)
        self._go.setMinimumWidth(150)
        self._history = column(gap=4)
        lengths, falls = (
            column(Heading(c.accessibleName(), on_paper=False), c, None) for c in self._charts[1:]
        )
        results = column(
            column(self.verdict, self._cast, gap=0),
            self._charts[0],
            self.sentence,
            row((lengths, 1), (falls, 1), gap=22),
            self._history,
            None,
            gap=12,
        )
        balance = Button(tr("Balance…"), self._balance, icon="scales")
        controls = row(bestiary_button(document), balance, self._count, (self.progress, 1), self._go)
        self.setLayout(column((scrolled(results), 1), controls, margins=16, gap=12))
        self.resize(740, 500)
        self._choose_count(self._fights)

    def _balance(self) -> None:
        self.runner.cancel()
        BalanceWindow(self.parentWidget() or self, self._document).open()

    def _fill_counts(self, menu: Menu) -> None:
        for fights in FIGHT_COUNTS:
            text = tr("{count:# fight|# fights}", count=fights)
            menu.item(text, partial(self._choose_count, fights), ticked=fights == self._fights)

    def _choose_count(self, fights: int) -> None:
        self._fights = fights
        self._count.set_label(tr("{count:# fight|# fights}", count=fights))

    def _toggle(self) -> None:
        if self.running:
            self.runner.cancel()
        else:
            self.run()

    def run(self) -> None:
        if self.running:
            return
        try:
            start = arena(self._document.state, self._chosen())
        except EscarmoucheError as error:
            self.sentence.setText(word(error.reason))
            self._set_running(False)
            return
        if self.forecast and self.forecast.fights and self.forecast.start != start:
            self.earlier = [self.forecast, *self.earlier][:KEPT_RUNS]
            self._list_earlier()
        self.progress.setMaximum(self._fights)
        self._show(Results(start))
        self._set_running(True)
        self.runner.start(partial(running_results, start, self._fights, 0, cores()))

    def _set_running(self, running: bool) -> None:
        self.running = running
        self._count.setEnabled(not running)
        self._go.set_look(Look.PLAIN if running else Look.PRIMARY)
        self._go.set_label(tr("Stop") if running else tr("Simulate again"))

    def _end(self, failure: Exception | None) -> None:
        self._set_running(False)
        if not (self.forecast and self.forecast.fights):
            self.verdict.clear()
        if failure:
            raise failure

    def _list_earlier(self) -> None:
        clear(self._history)
        self._history.addWidget(Heading(tr("Earlier results"), on_paper=False))
        for results in self.earlier:
            chart = Chances(26)
            chart.show_forecast(results)
            self._history.addLayout(
                column(Label(cast_of(results), theme.MUTED, theme.font(12), wrap=True), chart, gap=2)
            )

    def _show(self, results: Results) -> None:
        self.forecast = results
        self.progress.setValue(len(results.fights))
        self._cast.setText(cast_of(results))
        self.verdict.setText(verdict(results) if results.fights else tr("The dice are rolling…"))
        self.sentence.setText(" ".join(summed_up(results)) if results.fights else "")
        for chart in self._charts:
            chart.show_forecast(results)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.run()
        else:
            super().keyPressEvent(event)


def open_simulation(
    widget: QWidget, document: CampaignDocument, chosen: Callable[[], tuple[int, ...]]
) -> None:
    """It belongs to `widget`, and so goes when the campaign is closed."""
    window = widget.findChild(SimulationWindow) or SimulationWindow(widget, document, chosen)
    window.show()
    window.raise_()
    window.run()
