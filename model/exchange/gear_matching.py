"""Finds a place in the campaign's tables for gear that comes from elsewhere."""

from itertools import count
from typing import cast

from model.characters.gear_tables import GearTables
from model.core.draft import Draft
from model.core.messages import Name
from model.core.resources import G, own_key
from model.core.texts import NAME_LIMIT


def _numbered(name: Name, number: int) -> Name:
    if number == 1:
        return name
    return Name(**{code: f"{text[: NAME_LIMIT - 7]} ({number})" for code, text in name})


def adopt(draft: Draft, gear: G) -> G:
    """What the campaign has that stands for this gear, or else a new entry with its own key and name.

    Stock gear follows the campaign's table, so that house rules apply to it.
    """
    tables = draft.get(GearTables)
    known = tables.offered.get(gear.key)
    if known and gear in (known, tables.originals.get(gear.key)):
        return cast(G, known)
    for number in count(1):
        name = _numbered(gear.name, number)
        if not (namesake := tables.namesake(name)):
            break
        if namesake == gear.but(key=namesake.key, name=namesake.name):
            return cast(G, namesake)
    if number > 1:
        draft.log("log.gear_renamed", item=gear.name.message, name=name.message)
    else:
        draft.log("log.gear_imported", item=name.message)
    added = gear.but(key=own_key(draft.new_id()), name=name)
    draft.put(tables.with_edit(added))
    return added
