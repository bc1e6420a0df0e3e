"""A command on a selected character goes to all who are selected, as one step."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from gui.document.document import CampaignDocument
from gui.widgets.menu import Menu
from model.core.command import Command, Together
from model.fight.names import stem_of

MOST_NAMED = 3


def times(text: str, count: int) -> str:
    if count < 2:
        return text
    return f"{text[:-1]} × {count}…" if text.endswith("…") else f"{text} × {count}"


def in_bands(names: Iterable[str]) -> str:
    """“Brigand × 3, Chief”. Someone alone of their kind keeps their whole name."""
    bands = defaultdict[str, list[str]](list)
    for name in names:
        bands[stem_of(name)].append(name)
    return ", ".join(times(stem, len(band)) if band[1:] else band[0] for stem, band in bands.items())


def submit_all(document: CampaignDocument, commands: Sequence[Command]) -> bool:
    return document.submit(commands[0] if len(commands) == 1 else Together(commands=tuple(commands)))


class Selection:
    def __init__(self, document: CampaignDocument, ids: Iterable[int]) -> None:
        self.document, self.ids = document, tuple(ids)

    @staticmethod
    def around(document: CampaignDocument, id: int) -> "Selection":
        return Selection(document, document.along_with(id))

    @property
    def names(self) -> str:
        shown = ", ".join(map(self.document.scene.name, self.ids[:MOST_NAMED]))
        return shown + "…" * (len(self.ids) > MOST_NAMED)

    def only(self, keeps: Callable[[int], object]) -> "Selection":
        return Selection(self.document, filter(keeps, self.ids))

    def label(self, text: str) -> str:
        return times(text, len(self.ids))

    def submit(self, make: Callable[[int], Command]) -> bool:
        return submit_all(self.document, list(map(make, self.ids)))

    def offer(
        self, menu: Menu, text: str, make: Callable[[int], Command], ticked: bool = False, about: str = ""
    ) -> None:
        """With nobody to apply it to, the item is left out."""
        if self.ids:
            menu.item(self.label(text), partial(self.submit, make), ticked=ticked, about=about)
