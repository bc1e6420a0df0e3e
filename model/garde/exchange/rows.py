"""A Garde character as a row of a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from model.core.messages import Message, Name, say
from model.core.spelling import folded
from model.core.state import BaseCharacter, State
from model.core.texts import NAME_LIMIT
from model.exchange.cells import Cell, Lexicon, Row, is_blank, is_number, joined, whole_number
from model.exchange.party import shared_headers
from model.garde.exchange.character_gear import MOST_WEAPONS
from model.garde.state.degrees import DEGREES, HIGHEST, degree_name
from model.garde.state.gear import FIST, NO_ARMOUR, Armoury
from model.garde.state.sheet import Character
from model.garde.state.skills import (
    HIGHEST_SKILL,
    USUAL_ANALYSIS,
    USUAL_GUARD,
    shipped_skills,
    skill_called,
    skill_name,
)

COLUMNS = {
    "body": Name(fr="Corps", en="Body"),
    "mind": Name(fr="Mental", en="Mind"),
    "weapons": Name(fr="Arme", en="Weapon"),
    "in_hand": Name(fr="En main", en="In hand"),
    "armour": Name(fr="Armure", en="Armour"),
    "analysis_skill": Name(fr="Compétence d’analyse", en="Analysis skill"),
    "guard_skill": Name(fr="Compétence de garde", en="Guard skill"),
}
_ALSO = ((Name(fr="Armes", en="Weapons"), "weapons"), (Name(fr="Armures", en="Armor"), "armour"))
HEADERS = Lexicon([*((name, key) for key, name in COLUMNS.items()), *_ALSO])
_DEGREES = Lexicon(
    (Name.model_validate(degree_name(degree, feminine).args), degree)
    for degree in DEGREES
    for feminine in (False, True)
)
# Before a skill that is called like another column.
_SKILL = Name(fr="Compétence : ", en="Skill: ")
_SKILL_HEADER = re.compile(r"^(?:comp[ée]tence|skill)\s*:\s*(?=\S)", re.IGNORECASE)

# Numbers that people keep beside a character and that are no skills, as `folded` spells them.
_BOOKKEEPING = {
    *("n", "no", "nr", "num", "numero", "number", "id", "index"),
    *("ligne", "row", "rang", "rank", "ordre", "order"),
    *("niv", "lv", "lvl", "somme", "sum", "moyenne", "average", "xp", "px", "points", "pts", "pa", "ap"),
    *("pointsdaction", "actionpoints", "potentiel", "potential", "casesdegarde", "guardboxes"),
}
# These also count as one word of a longer header, such as `Âge (ans)` or `Skill total`.
_BOOKKEEPING_WORDS = {"niveau", "niveaux", "level", "levels", "total", "totaux", "totals", "age"}


def _is_bookkeeping(name: str) -> bool:
    words = [folded(word) for word in re.findall(r"\w+", name)]
    numbered = bool(re.match(r"n[°º]|№|#", name, re.IGNORECASE))
    return numbered or folded(name) in _BOOKKEEPING or not _BOOKKEEPING_WORDS.isdisjoint(words)


def _is_a_rating(text: str) -> bool:
    number = whole_number(text)
    return number is not None and 0 <= number <= HIGHEST_SKILL


def _degree(cell: Cell) -> int:
    if not cell:
        raise cell.problem(say("cell.required"))
    return cell.one(_DEGREES) if cell.text[0].isalpha() else cell.number(1, HIGHEST, 0)


class Reader:
    def __init__(self, state: State) -> None:
        armoury = state.get(Armoury)
        self.remarks: list[Message] = []
        self._weapons = Lexicon.of_gear(armoury.weapons.values())
        self._armours = Lexicon.of_gear(armoury.armours.values())
        # A weapon names its skill by key, so a skill is spelt as the campaign already spells it.
        known = [*shipped_skills(), *(weapon.skill for weapon in armoury.weapons.values())]
        known += [key for character in state.all(Character) for key in character.skills]
        self._keys = {
            folded(text): key for key in reversed(dict.fromkeys(known)) for _, text in skill_name(key)
        }
        self._skills: dict[str, str] = {}
        self.new_skills: list[str] = []

    def claim(self, header: str, texts: Sequence[str]) -> str | None:
        """A column of mostly numbers is a skill, so that a slip in one cell is an error and not a loss.

        An unknown one is left out if it is bookkeeping, or has a number that no skill can have.
        """
        name = " ".join(_SKILL_HEADER.sub("", header, count=1).split())
        if len(name) > NAME_LIMIT or not any(map(str.isalpha, header)) or header.startswith("Unnamed: "):
            return None
        stated = bool(_SKILL_HEADER.match(header))
        if not stated and _is_bookkeeping(name):
            return None
        if folded(name) not in self._keys:
            filled = [text for text in texts if not is_blank(text)]
            numbers = list(filter(is_number, filled))
            if not numbers or 2 * len(numbers) < len(filled):
                return None
            if not stated and not all(map(_is_a_rating, set(numbers))):
                return None
            self.new_skills.append(name)
        skill = self._keys.setdefault(folded(name), skill_called(name))
        self._skills[f"skill:{skill}"] = skill
        return f"skill:{skill}"

    def _chosen_skill(self, cell: Cell, usual: str) -> str:
        if not cell:
            return usual
        if key := self._keys.get(folded(cell.title())):
            return key
        return cell.one(Lexicon((skill_name(key), key) for key in self._keys.values()))

    def read(self, row: Row) -> dict[str, Any]:
        body, mind = _degree(row["body"]), _degree(row["mind"])
        skills = {skill: row[key].number(0, HIGHEST_SKILL, 0) for key, skill in self._skills.items()}
        weapons = [gear.key for gear in row["weapons"].several(self._weapons, MOST_WEAPONS)]
        in_hand = [gear.key for gear in row["in_hand"].several(self._weapons, 1)]
        return {
            "body": body,
            "mind": mind,
            "skills": {skill: rating for skill, rating in skills.items() if rating},
            "analysis_skill": self._chosen_skill(row["analysis_skill"], USUAL_ANALYSIS),
            "guard_skill": self._chosen_skill(row["guard_skill"], USUAL_GUARD),
            "weapons": [key for key in dict.fromkeys((*weapons, *in_hand)) if key != FIST],
            "in_hand": (*in_hand, *weapons, FIST)[0],
            "armour": next((gear.key for gear in row["armour"].several(self._armours, 1)), NO_ARMOUR),
        }


def without_skills(sheet: BaseCharacter, names: Sequence[str]) -> BaseCharacter:
    assert isinstance(sheet, Character)
    unwanted = set(map(folded, names))

    def kept(skill: str) -> bool:
        return folded(skill_name(skill).fr) not in unwanted

    return sheet.but(
        skills={skill: rating for skill, rating in sheet.skills.items() if kept(skill)},
        analysis_skill=sheet.analysis_skill if kept(sheet.analysis_skill) else USUAL_ANALYSIS,
        guard_skill=sheet.guard_skill if kept(sheet.guard_skill) else USUAL_GUARD,
    )


def _skill_columns(party: list[Character], language: str) -> Iterator[tuple[str, list[int]]]:
    """One column for a skill, however each sheet spells it."""
    used = [key for who in party for key in (who.analysis_skill, who.guard_skill, *who.skills)]
    spellings: dict[str, list[str]] = {}
    for key in dict.fromkeys((*(key for key in shipped_skills() if key in used), *used)):
        spellings.setdefault(folded(skill_name(key).fr), []).append(key)
    for keys in spellings.values():
        name = skill_name(keys[0]).in_language(language)
        taken = HEADERS.matches(name) or shared_headers().matches(name) or _is_bookkeeping(name)
        plain = not taken and not _SKILL_HEADER.match(name)
        header = name if plain and any(map(str.isalpha, name)) else _SKILL.in_language(language) + name
        yield header, [max(map(who.skill, keys)) for who in party]


def write_columns(state: State, language: str) -> Iterator[tuple[str, Sequence[str | int]]]:
    party, armoury = state.all(Character), state.get(Armoury)
    weapons, armours = armoury.weapons, armoury.armours

    def header(key: str) -> str:
        return COLUMNS[key].in_language(language)

    def arms(*keys: str) -> str:
        return joined(weapons[key].name.in_language(language) for key in keys)

    yield header("body"), [str(degree_name(who.body).args[language]) for who in party]
    yield header("mind"), [str(degree_name(who.mind).args[language]) for who in party]
    yield from _skill_columns(party, language)
    yield header("weapons"), [arms(*who.weapons) for who in party]
    if any(who.in_hand != (*who.weapons, FIST)[0] for who in party):
        yield header("in_hand"), [arms(who.in_hand) for who in party]
    worn = ([armours[who.armour].name.in_language(language)] * (who.armour != NO_ARMOUR) for who in party)
    yield header("armour"), list(map(joined, worn))
    for field, usual in (("analysis_skill", USUAL_ANALYSIS), ("guard_skill", USUAL_GUARD)):
        if any(getattr(who, field) != usual for who in party):
            yield header(field), [skill_name(getattr(who, field)).in_language(language) for who in party]
