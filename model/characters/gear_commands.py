"""Changes to a campaign's gear tables, which reach those who carry the gear."""

from itertools import count

from pydantic import InstanceOf

from model.characters.gear_tables import GearTables
from model.characters.templates import kept_with
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, Name, say
from model.core.resources import G, Gear, own_key
from model.core.spelling import folded, spellings
from model.core.state import BaseCharacter, State
from model.fight.names import checked_name, short_stem
from model.rulesets.registry import ruleset


def _put(draft: Draft, gear: G) -> G:
    tables = draft.get(GearTables)
    before = tables.offered.get(gear.key)
    if before is None or before.name != gear.name:
        gear = gear.but(name=Name(fr=checked_name(gear.name.fr), en=checked_name(gear.name.en)))
        if other := tables.namesake(gear.name, gear.key):
            in_french = folded(other.name.fr) in spellings(gear.name)
            taken = other.name.fr if in_french else other.name.en
            raise InvalidCommand(say("error.gear_name_taken", name=taken, item=other.name.message))
    tables = tables.but(removed=tables.removed - {gear.key})
    as_shipped = gear == tables.originals.get(gear.key)
    draft.put(tables.unedited(gear.key) if as_shipped else tables.with_edit(gear))
    ruleset(draft.rules).creation().update_copies(draft, gear)
    return gear


def carriers(state: State, key: str) -> list[BaseCharacter]:
    return [character for character in state.all(BaseCharacter) if key in character.gear_keys]


class AddGear(Command):
    """Adds a copy under a new key. A name that is taken gets a number."""

    like: InstanceOf[Gear]

    def run(self, draft: Draft) -> Message:
        tables, name, numbers = draft.get(GearTables), self.like.name, count(2)
        fr, en = short_stem(name.fr), short_stem(name.en)
        while tables.namesake(name):
            number = next(numbers)
            name = Name(fr=f"{fr} {number}", en=f"{en} {number}")
        gear = _put(draft, self.like.but(key=own_key(draft.new_id()), name=name))
        return say("step.add_gear", item=gear.name.message)


class EditGear(Command):
    gear: InstanceOf[Gear]

    def run(self, draft: Draft) -> Message:
        if type(draft.get(GearTables).gear(self.gear.key)) is not type(self.gear):
            raise InvalidCommand(say("error.gear", gear=self.gear.key))
        return say("step.gear", item=_put(draft, self.gear).name.message)


class RestoreGear(Command):
    gear: str

    def run(self, draft: Draft) -> Message:
        gear = _put(draft, draft.get(GearTables).original(self.gear))
        return say("step.restore_gear", item=gear.name.message)


class DeleteGear(Command):
    """Refused while anyone carries it, bestiary included. Forced, it takes it from them all."""

    gear: str

    def run(self, draft: Draft) -> Message:
        key, tables = self.gear, draft.get(GearTables)
        item, owners, kept = tables.gear(key).name.message, carriers(draft, key), kept_with(draft, key)
        if key in tables.essentials:
            raise InvalidCommand(say("error.gear_essential", item=item))
        who: list[str | Message] = [owner.name for owner in owners]
        if who := who + [say("in_bestiary", who=entry.sheet.name) for entry in kept]:
            draft.refuse(say("refusal.gear_carried", item=item, who=tuple(who)))
        for entry in kept:
            draft.put(entry.but(gear=entry.gear_without(key)))
        for owner in owners:
            ruleset(draft.rules).creation().take_back(owner.id, key).run(draft)
        draft.put(tables.unedited(key).but(removed=tables.removed | ({key} & tables.originals.keys())))
        return say("step.delete_gear", item=item)
