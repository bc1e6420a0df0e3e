"""Skills are an open list: a shipped one has a key, and any other is known by its name."""

from collections.abc import Iterable, Mapping
from functools import cache

from model.core.messages import Message, Name
from model.core.resources import Gear, gear_table
from model.core.spelling import folded

HIGHEST_SKILL = 12
USUAL_ANALYSIS = "combat_sense"
USUAL_GUARD = "dodge"
_OWN = "own:"


@cache
def shipped_skills() -> Mapping[str, Gear]:
    return gear_table(Gear, "garde/skills.csv")


def skill_name(key: str) -> Name:
    shipped = shipped_skills().get(key)
    return shipped.name if shipped else Name(fr=key.removeprefix(_OWN), en=key.removeprefix(_OWN))


def skill_term(key: str) -> Message:
    return skill_name(key).message


def skill_called(name: str, known: Iterable[str] = ()) -> str:
    """The key for a name typed in either language, whatever its case and accents."""
    for key in (*shipped_skills(), *known):
        if folded(name) in (folded(skill_name(key).fr), folded(skill_name(key).en)):
            return key
    return _OWN + name
