"""The heroes' chance against each waiting group, worked out on request and kept until something changes."""

from collections.abc import Iterator
from threading import Event

from PySide6.QtCore import QObject, Signal

from gui.document.document import CampaignDocument, Refusal
from gui.simulation.runner import Runner
from model import EscarmoucheError
from model.core.messages import say
from model.core.state import Campaign, Key, LastId
from model.simulation.one_fight import arena_against
from model.simulation.results import Results
from model.simulation.workers import Workers, cores
from model.storage.integrity import LARGEST_ID

FIGHTS = 200

Members = tuple[int, ...]


def _fight_of(state: Campaign, members: Members) -> Campaign | None:
    """Without what any command may change, and no fight feels."""
    try:
        start = arena_against(state, members)
    except EscarmoucheError:
        return None
    return start.patched({Key(LastId.kind, 0): LastId(last=LARGEST_ID // 2)})


class GroupChances(QObject):
    changed = Signal()

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self._document = document
        # The fight that each was asked for, and its chance once it is known.
        self._known: dict[Members, tuple[Campaign, float | None]] = {}
        self.runner = Runner(self)
        self.runner.progressed.connect(self._keep)
        self.runner.ended.connect(self._next)
        document.changed.connect(self._forget_the_stale)

    @staticmethod
    def of(document: CampaignDocument) -> "GroupChances":
        return document.findChild(GroupChances) or GroupChances(document)

    def is_asked(self, members: Members) -> bool:
        return members in self._known

    def chance(self, members: Members) -> float | None:
        return self._known[members][1] if members in self._known else None

    def ask(self, members: Members) -> None:
        if (start := _fight_of(self._document.state, members)) is None:
            self._document.refused.emit(Refusal(say("error.nothing_to_simulate")))
            return
        self._known[members] = start, None
        self.changed.emit()
        self._next()

    def _next(self, failure: Exception | None = None) -> None:
        waiting = [start for start, chance in self._known.values() if chance is None]
        if failure:
            self._known.clear()
            raise failure
        if waiting and not self.runner.running:

            def work(cancelled: Event) -> Iterator[Results]:
                with Workers(cores(), cancelled) as workers:
                    yield from (
                        Results(start, tuple(workers.play(0, start, range(FIGHTS)))) for start in waiting
                    )

            self.runner.start(work)

    def _keep(self, results: Results) -> None:
        for members in [members for members, (start, _) in self._known.items() if start is results.start]:
            self._known[members] = results.start, results.chance
        self.changed.emit()

    def _forget_the_stale(self) -> None:
        state, fighting = self._document.state, self._document.scene.fighting
        kept = {
            ids: known
            for ids, known in self._known.items()
            if not fighting and _fight_of(state, ids) == known[0]
        }
        if len(kept) < len(self._known):
            self._known = kept
            self.changed.emit()
