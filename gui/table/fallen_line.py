"""One line for all those who are out of the fight, or who have left it."""

from collections.abc import Callable, Sequence
from functools import partial

from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.button import Button, Look
from gui.widgets.menu import Menu
from model.core.state import BaseCharacter, Fate
from model.fight.scene import BaseFight

MOST_NAMED = 3


class FallenLine(Button):
    def __init__(self, document: CampaignDocument, fill: Callable[[Menu, int], None]) -> None:
        super().__init__(icon="out", look=Look.QUIET, name=tr("Those who no longer fight"), menu=self._fill)
        self._document, self._fill_one = document, fill
        self._ids: list[int] = []
        self.sized(12, 22).hide()

    def show_fallen(self, fallen: Sequence[int]) -> None:
        scene = self._document.scene
        tallies = scene.state.get(BaseFight).tallies if scene.fighting else ()
        fates = dict.fromkeys(fallen, Fate.OUT) | {
            tally.character: tally.fate
            for tally in tallies
            if tally.character
            and scene.state.find(BaseCharacter, tally.character)
            and not scene.in_fight(tally.character)
        }
        self._ids, few, heroes = list(fates), len(fates) <= MOST_NAMED, scene.state.heroes
        parts = []
        for fate in dict.fromkeys(fates.values()):
            ids = [id for id in fates if fates[id] is fate]
            named = [scene.name(id) for id in ids if few or scene.side(id) == heroes]
            others = len(ids) - len(named)
            who = ", ".join(named) + f" + {others}" * bool(others)
            if not named:
                parts.append(f"{word(fate)} × {others}")
            else:  # the skull says who is out
                parts.append(who if fate is Fate.OUT else tr("{who}: {result}", who=who, result=word(fate)))
        self.set_label(" · ".join(parts), *map(scene.name, self._ids[:20]))
        self.setVisible(bool(fates))

    def _fill(self, menu: Menu) -> None:
        for id in self._ids:
            sub = menu.sub(self._document.scene.name(id))
            sub.item(tr("Show the sheet"), partial(self._document.select_together, [id]))
            self._fill_one(sub, id)
