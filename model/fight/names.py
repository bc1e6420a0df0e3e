"""Checking names, and numbering those of characters."""

import itertools
import re
from collections.abc import Iterator

from model.board.board import Token
from model.core.draft import Draft
from model.core.messages import InvalidCommand, say
from model.core.state import BaseCharacter, Side, State
from model.core.texts import NAME_LIMIT


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if not 0 < len(name) <= NAME_LIMIT:
        raise InvalidCommand(say("error.name", limit=NAME_LIMIT))
    return name


def stem_of(name: str) -> str:
    return re.sub(r" [0-9]{1,5}$", "", name)


def short_stem(name: str) -> str:
    """The name without its number, cut short enough to take one."""
    return stem_of(name)[: NAME_LIMIT - 6].strip()


def numbered_names(draft: Draft, name: str, count: int, side: int) -> list[str]:
    """Names for that many more of a kind. One of that side with the bare name becomes number 1."""
    stem = short_stem(name)
    kin = {
        character.name: character
        for character in draft.all(BaseCharacter)
        if short_stem(character.name) == stem
    }
    if count == 1 and not kin:
        return [name]
    if stem in kin and kin[stem].side == side and f"{stem} 1" not in kin:
        draft.put(kin[stem].but(name=f"{stem} 1"))
    names = (f"{stem} {n}" for n in range(1 + (stem in kin), len(kin) + count + 2))
    return [free for free in names if free not in kin][:count]


def band_of(state: State, id: int) -> list[int]:
    """Those of one side who differ only by their number, and are on one map or all on none."""

    def likeness(character: BaseCharacter) -> object:
        token = state.find(Token, character.id)
        return character.side, stem_of(character.name), token and token.map

    leader = likeness(state.get(BaseCharacter, id))
    return [character.id for character in state.all(BaseCharacter) if likeness(character) == leader]


def free_names(state: State, wanted: list[str]) -> list[str]:
    """A name that is taken gets the first number that is neither taken nor wanted."""
    taken = {character.name for character in state.all(BaseCharacter)}
    reserved, numbers, names = {*taken, *wanted}, dict[str, Iterator[int]](), []
    for name in wanted:
        if name in taken:
            stem = short_stem(name)
            name = next(
                f"{stem} {n}"
                for n in numbers.setdefault(stem, itertools.count(2))
                if f"{stem} {n}" not in reserved
            )
        taken.add(name)
        names.append(name)
    return names


def next_name(state: State, name: str) -> str:
    """A name that nobody has: after Pirate or Pirate 1 comes Pirate 2."""
    return free_names(state, [name])[0]


def side_named(draft: Draft, text: str) -> Side:
    """Naming a side is enough to create it."""
    name = checked_name(text)
    sides = draft.all(Side)
    known = next((side for side in sides if side.name.casefold() == name.casefold()), None)
    return known or draft.put(Side(id=draft.new_id(), name=name, emblem=len(sides)))
