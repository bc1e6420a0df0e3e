"""Équilibrer: the GM picks a difficulty, then one of the versions that give it."""

from collections.abc import Iterator, Sequence
from functools import partial
from threading import Event

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from gui.document.document import CampaignDocument
from gui.simulation.runner import Runner
from gui.simulation.wording import changes_told, outlook_of
from gui.text.language import language, later, percent, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.fields import NumberField
from gui.widgets.layout import clear, column, framed, row, scrolled
from gui.widgets.text import Label
from model import EscarmoucheError
from model.simulation.adjusting import Rebalance
from model.simulation.balancing import LEAST_TARGET, MOST_TARGET, Balancer, Version, best_first, is_on_target
from model.simulation.workers import Workers, cores

LEVELS = {later("Easy"): 90, later("Fair"): 70, later("Hard"): 45}
# About as many fights as a search takes.
USUAL_FIGHTS = 1500
TICK_MILLISECONDS = 150


class BalanceWindow(QDialog):
    """It is modal, so the group cannot change under the search. No `opponents` means the present fight."""

    def __init__(self, parent: QWidget, document: CampaignDocument, opponents: Sequence[int] = ()) -> None:
        super().__init__(parent)
        self._document, self._opponents = document, opponents
        self._balancer: Balancer | None = None
        self.found: list[Version] = []
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Balance the fight"))
        self.runner, self._ticker = Runner(self), QTimer(self, interval=TICK_MILLISECONDS)
        self.runner.progressed.connect(self._add)
        self.runner.ended.connect(self._end)
        self.finished.connect(self.runner.cancel)
        self._ticker.timeout.connect(self._tick)
        self._levels = [
            Button(f"{tr(name)} · {percent(share / 100)}", partial(self.search, share), name=tr(name))
            for name, share in LEVELS.items()
        ]
        self._share = NumberField(tr("The heroes’ chance"), (LEAST_TARGET, MOST_TARGET), lambda _: None, "%")
        self._share.show_value(60)
        self._go = Button(tr("Find versions"), self._search_typed)
        self.message = Label(tr("How likely should the heroes be to win?"), wrap=True)
        self._progress = QProgressBar(maximum=USUAL_FIGHTS, textVisible=False)
        self._progress.setAccessibleName(tr("Fights played"))
        self._cancel = Button(tr("Cancel"), self._cancel_or_close)
        self._list = column(gap=8)
        choices = row(*self._levels, None, self._share, self._go)
        self.setLayout(
            column(
                choices,
                self.message,
                (scrolled(column(self._list, None)), 1),
                row((self._progress, 1), self._cancel),
                margins=16,
                gap=12,
            )
        )
        self.resize(680, 500)

    def _search_typed(self) -> None:
        self._share.interpretText()
        self.search(self._share.value())

    def _cancel_or_close(self) -> None:
        (self.runner.cancel if self.runner.running else self.reject)()
        self._balancer = None

    def _set_searching(self, searching: bool) -> None:
        for control in (*self._levels, self._share, self._go):
            control.setEnabled(not searching)
        self._ticker.start() if searching else self._ticker.stop()
        self._progress.setValue(0)

    def search(self, share: int) -> None:
        try:
            self._balancer = balancer = Balancer(self._document.state, share, language(), self._opponents)
        except EscarmoucheError as error:
            self.message.setText(word(error.reason))
            return

        def work(cancelled: Event) -> Iterator[Version]:
            with Workers(cores(), cancelled) as workers:
                yield from balancer.versions(partial(workers.play, 0))

        self.found = []
        self._share.show_value(share)
        clear(self._list)
        self.message.setText(
            tr("Looking for versions that the heroes win {chance} of the time…", chance=percent(share / 100))
        )
        self._set_searching(True)
        self.runner.start(work)

    def _tick(self) -> None:
        self._progress.setValue(min(USUAL_FIGHTS - 30, self._balancer.played) if self._balancer else 0)

    def _add(self, version: Version) -> None:
        self.found.append(version)
        if self._balancer and is_on_target(version, self._balancer.target):
            self._offer(version)

    def _offer(self, version: Version) -> None:
        text = Label("\n".join(changes_told(self._document.state, version)), font=theme.font(12), wrap=True)
        outlook = Label(outlook_of(version), theme.ACCENT, theme.font(13, bold=True), wrap=True)
        name = tr("Apply version {number}", number=self._list.count() + 1)
        take = Button(tr("Apply"), partial(self._apply, version), look=Look.PRIMARY, name=name)
        take.setEnabled(bool(version.changes))
        self._list.addWidget(framed(row((column(outlook, text, gap=3), 1), take, margins=10), "hint"))

    def _apply(self, version: Version) -> None:
        if self._document.submit(Rebalance(changes=version.changes), forced=True):
            self.accept()

    def _end(self, failure: Exception | None) -> None:
        self._set_searching(False)
        if failure:
            raise failure
        if self._balancer is None:
            self.message.setText(tr("The search was stopped."))
        elif self._list.count():
            self.message.setText(tr("One click applies a version, and one undo takes it back."))
        elif self.found:
            self.message.setText(
                tr("That chance cannot be reached by changing this group. This is the nearest.")
            )
            self._offer(best_first(self.found, self._balancer.target)[0])
