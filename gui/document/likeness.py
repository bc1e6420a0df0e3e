"""A character's likeness in a campaign: their portrait, or initials that differ from their side's others."""

from collections import defaultdict
from functools import lru_cache
from weakref import WeakKeyDictionary

from gui.document.document import CampaignDocument
from gui.widgets.avatar import Likeness, initials
from model.core.state import BaseCharacter, Side

_SIDES = WeakKeyDictionary[CampaignDocument, tuple[object, dict[int, dict[str, str]]]]()


@lru_cache(maxsize=16)
def told_apart(names: frozenset[str]) -> dict[str, str]:
    """Initials for one side. Where Brigand 1 and Braconnier 1 meet, they are Bi1 and Ba1."""
    stems = {name: name.rstrip("0123456789 ") for name in names}
    kinds = defaultdict[str, set[str]](set)
    for name, stem in stems.items():
        if stem and stem != name:
            kinds[initials(name)[0]].add(stem)
    marks = {name: initials(name) for name in names}
    for name, stem in stems.items():
        if stem != name and len(rivals := kinds[marks[name][0]]) > 1:
            letter = next(
                (
                    c
                    for i, c in enumerate(stem)
                    if c.isalpha() and sum(r[i : i + 1] == c for r in rivals) == 1
                ),
                "",
            )
            marks[name] = marks[name][0] + letter.lower() + marks[name][1:]
    return marks


def _initials_of(document: CampaignDocument, character: BaseCharacter) -> str:
    """The sides are listed once for each state, not once for each token."""
    state, sides = _SIDES.get(document, (None, {}))
    if state is not document.state:
        names = defaultdict[int, set[str]](set)
        for one in document.state.all(BaseCharacter):
            names[one.side].add(one.name)
        sides = {side: told_apart(frozenset(members)) for side, members in names.items()}
        _SIDES[document] = (document.state, sides)
    return sides[character.side][character.name]


def likeness(document: CampaignDocument, id: int) -> Likeness:
    character = document.state.get(BaseCharacter, id)
    emblem = document.state.get(Side, character.side).emblem
    return Likeness(
        _initials_of(document, character),
        emblem,
        character.portrait,
        document.picture(character.portrait),
        character.figure,
    )
