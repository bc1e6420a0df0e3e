"""What a ruleset tells the Matériel screen about its gear."""

from abc import ABC, abstractmethod
from typing import Generic, cast

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.text.language import translate
from gui.widgets.fields import hand_over_typing
from model.characters.gear_commands import EditGear
from model.characters.gear_tables import GearTables
from model.core.messages import Name
from model.core.resources import G


def in_both_languages(english: str) -> Name:
    return Name(fr=translate("fr", english), en=english)


class Form(QWidget, Generic[G]):
    """The figures of one piece of gear. It is made anew for each, so late typing cannot reach another."""

    def __init__(self, catalogue: "Catalogue[G]", key: str) -> None:
        super().__init__()
        self.catalogue, self.key = catalogue, key

    def show_gear(self, gear: G) -> None:
        raise NotImplementedError

    def edit(self, **changes: object) -> None:
        hand_over_typing(self.window())
        self.catalogue.edit(self.key, **changes)

    def set(self, field: str, value: object) -> None:
        self.edit(**{field: value})


class Catalogue(ABC, Generic[G]):
    def __init__(self, document: CampaignDocument) -> None:
        self.document = document

    @property
    def tables(self) -> GearTables:
        return self.document.state.get(GearTables)

    def edit(self, key: str, **changes: object) -> None:
        gear = self.offered().get(key)
        if gear and (edited := gear.but(**changes)) != gear:
            self.document.submit(EditGear(gear=edited))

    def known(self) -> dict[str, G]:
        """What is on offer, then the shipped gear that was deleted."""
        deleted = {key: gear for key, gear in self.originals().items() if key in self.tables.removed}
        return {**self.offered(), **deleted}

    def offered(self) -> dict[str, G]:
        return cast("dict[str, G]", dict(self.tables.offered))

    def originals(self) -> dict[str, G]:
        return cast("dict[str, G]", dict(self.tables.originals))

    @abstractmethod
    def shelves(self) -> dict[str, G]:
        """By its title, what a new piece on each shelf starts as."""

    @abstractmethod
    def shelf_of(self, gear: G) -> str: ...

    @abstractmethod
    def figures(self, gear: G) -> str:
        """In one line."""

    @abstractmethod
    def form(self, gear: G) -> Form[G]: ...

    @abstractmethod
    def composite(self, chosen: str | None) -> QWidget:
        """The card for two armours, starting from the chosen gear if it is one."""
