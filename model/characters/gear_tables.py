"""A campaign's tables of gear, under any ruleset."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Self

from model.core.messages import InvalidCommand, Name, say
from model.core.resources import Gear
from model.core.spelling import spellings
from model.core.state import Entity


class Provenance(Enum):
    SHIPPED = auto()
    EDITED = auto()
    OWN = auto()
    DELETED = auto()  # only shipped gear is remembered


class GearTables(Entity):
    """What each ruleset's Armoury has in common."""

    kind = "armoury"
    removed: frozenset[str] = frozenset()

    @property
    def offered(self) -> Mapping[str, Gear]:
        """The gear of every table, by key."""
        raise NotImplementedError

    @property
    def originals(self) -> Mapping[str, Gear]:
        """The gear as shipped, before the campaign's edits."""
        raise NotImplementedError

    @property
    def essentials(self) -> tuple[str, ...]:
        """The gear that an unequipped character uses, such as fists."""
        raise NotImplementedError

    def unedited(self, key: str) -> Self:
        """These tables without the campaign's edits to that gear."""
        raise NotImplementedError

    def with_edit(self, gear: Gear) -> Self:
        raise NotImplementedError

    def gear(self, key: str) -> Gear:
        if key not in self.offered:
            raise InvalidCommand(say("error.gone"))
        return self.offered[key]

    def original(self, key: str) -> Gear:
        if key not in self.originals:
            raise InvalidCommand(say("error.gear", gear=key))
        return self.originals[key]

    def provenance(self, gear: Gear) -> Provenance:
        if gear.key in self.removed:
            return Provenance.DELETED
        original = self.originals.get(gear.key)
        return (
            Provenance.OWN if not original else Provenance.SHIPPED if gear == original else Provenance.EDITED
        )

    def namesake(self, name: Name, key: str = "") -> Gear | None:
        """The gear with that name, in any table or language: a spreadsheet finds gear by name alone."""
        wanted = spellings(name)
        return next((g for g in self.offered.values() if g.key != key and wanted & spellings(g.name)), None)
