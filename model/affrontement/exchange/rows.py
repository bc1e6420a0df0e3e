"""An Affrontement character as a row of a spreadsheet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, TypeVar

from model.affrontement.exchange.character_gear import MOST_ITEMS
from model.affrontement.state.backgrounds import Background, Weakness
from model.affrontement.state.gear import WORN_AT_ONCE, Arm, Armoury, Carry, Piece, Slot, Weapon
from model.affrontement.state.sheet import HIGHEST_WILLPOWER, LOWEST_WILLPOWER, Character
from model.affrontement.state.traits import ATTRIBUTES, HIGHEST, MOST_RANKS, Gift, NotedGift, Trait, lowest
from model.core.messages import GameTerm, Message, Name, say, term
from model.core.resources import Gear, gear_table
from model.core.state import State
from model.exchange.cells import FORCED, Cell, Lexicon, Row, excerpt, joined

W = TypeVar("W", bound=GameTerm)


@cache
def _names() -> dict[str, Name]:
    return {key: entry.name for key, entry in gear_table(Gear, "affrontement/spellings.csv").items()}


def name_of(word: GameTerm) -> Name:
    """In a spreadsheet. Files rely on these names, so they stay."""
    return _names()[term(word).key]


def _spellings(words: Iterable[W]) -> Iterator[tuple[Name, W]]:
    """The keys that `show --json` prints are understood too."""
    return ((name, word) for word in words for name in (name_of(word), name_of(word).but(en=word.value)))


COLUMNS = {
    "willpower": Name(fr="Volonté", en="Willpower"),
    "specialities": Name(fr="Spécialités", en="Specialities"),
    "gifts": Name(fr="Dons", en="Gifts"),
    "noted_gifts": Name(fr="Autres dons", en="Other gifts"),
    "weakness": Name(fr="Faiblesse", en="Weakness"),
    "weapons": Name(fr="Arme", en="Weapon"),
    "in_hand": Name(fr="En main", en="In hand"),
    "sight": Name(fr="Viseur", en="Sight"),
    Slot.ARMOUR: Name(fr="Armure", en="Armour"),
    Slot.SHIELD: Name(fr="Bouclier", en="Shield"),
    Slot.HELMET: Name(fr="Casque", en="Helmet"),
}
_ALSO: tuple[tuple[Name, str], ...] = (
    (Name(fr="Armes", en="Weapons"), "weapons"),
    (Name(fr="Armures", en="Armor"), Slot.ARMOUR),
    (Name(fr="Spécialité", en="Specialties"), "specialities"),
    (Name(fr="Don", en="Gift"), "gifts"),
    (Name(fr="Faiblesse sociale", en="Social weakness"), "weakness"),
    (Name(fr="Armes de tir", en="Ranged weapons"), Trait.RANGED),
)
_RATED: tuple[GameTerm, ...] = (*Trait, *Background)
HEADERS = Lexicon[str]([*((name, key) for key, name in COLUMNS.items()), *_spellings(_RATED), *_ALSO])
SLOTS = (Slot.ARMOUR, Slot.SHIELD, Slot.HELMET)
# How like a known name an unknown one must be to count as a slip.
SLIP = 0.85
_TRAITS, _GIFTS = Lexicon(_spellings(Trait)), Lexicon(_spellings(Gift))
_WEAKNESSES = Lexicon(_spellings(Weakness))
_TIMES = re.compile(r"(.+?)\s?(?:[x×*(]\s?|\s)([0-9])\)?", re.IGNORECASE)
_SPECIALITY = re.compile(r"([^:=(]+)(?:[:=](.*)|\((.*)\))?", re.DOTALL)
_NOTED = re.compile(r"((?:[^:]|::)*+)(?::(.*))?", re.DOTALL)


def _specialities(cell: Cell, most_further: int) -> dict[str, object]:
    """`Mêlée : épées` or `Mêlée (épées)`. A second one for a trait takes a rank of Spécialiste."""
    found, further = dict[Trait, str](), list[tuple[Trait, str]]()
    for item in cell.items():
        match = _SPECIALITY.fullmatch(item)
        if not match or (match.lastindex == 1 and not _TRAITS.matches(item)):
            raise cell.problem(say("cell.speciality", value=excerpt(item)))
        trait, name = cell.one(_TRAITS, match[1].strip()), cell.title(match[2] or match[3] or match[1])
        if trait not in found:
            found[trait] = name
        elif len(further) < most_further:
            further.append((trait, name))
        else:
            raise cell.problem(say("cell.two_specialities", trait=name_of(trait).message))
    return {"specialities": found, "further_specialities": further}


def _noted(cell: Cell, item: str) -> NotedGift:
    """`Name : note`. A colon in the name is doubled."""
    match = _NOTED.fullmatch(item)
    assert match
    return NotedGift(name=cell.title(match[1].replace("::", ":")), note=(match[2] or "").strip())


def _played_gift(text: str) -> list[Gift]:
    """As many times as it is taken: `Endurant ×2`."""
    if gift := _GIFTS.find(text):
        return [gift]
    match = _TIMES.fullmatch(" ".join(text[:200].split()))
    return [gift] * int(match[2]) if match and (gift := _GIFTS.find(match[1])) else []


def _marked(weapons: list[Weapon], named: list[Weapon], cell: Cell) -> set[int]:
    """The places of the named weapons among those carried."""
    places: set[int] = set()
    for gear in named:
        place = next((n for n, weapon in enumerate(weapons) if weapon == gear and n not in places), None)
        if place is None:
            raise cell.problem(say("cell.not_carried", item=gear.name.message))
        places.add(place)
    return places


class Reader:
    def __init__(self, state: State) -> None:
        armoury = state.get(Armoury)
        self.remarks: list[Message] = []
        self.new_skills: list[str] = []
        self._only_noted: set[str] = set()
        self._weapons = Lexicon.of_gear(armoury.weapons.values())
        self._protections = {slot: Lexicon.of_gear(armoury.fitting(slot)) for slot in SLOTS}

    def claim(self, header: str, texts: Sequence[str]) -> str | None:
        return None

    def _gifts(self, row: Row) -> tuple[list[Gift], list[NotedGift]]:
        cell, gifts, noted = row["gifts"], list[Gift](), []
        for item in cell.items():
            parts = [part.strip() for part in re.split(r"[+,;\n]", item) if part.strip()]
            for part in parts if any(map(_played_gift, parts)) else [item]:
                gifts += (played := _played_gift(part))
                if not played:
                    noted.append(self._unplayed(cell, part))
                if len(noted) > MOST_ITEMS or (played and gifts.count(played[0]) > MOST_RANKS):
                    raise cell.problem(say("cell.too_many", most=MOST_RANKS if played else MOST_ITEMS))
        noted += [_noted(row["noted_gifts"], item) for item in row["noted_gifts"].items()]
        if len(noted) > MOST_ITEMS:
            raise row["noted_gifts"].problem(say("cell.too_many", most=MOST_ITEMS))
        return sorted(gifts), list({gift.name: gift for gift in noted}.values())

    def _unplayed(self, cell: Cell, item: str) -> NotedGift:
        gift = _noted(cell, item)
        if gift.name not in self._only_noted:
            if nearest := _GIFTS.nearest(gift.name, SLIP):
                raise cell.unknown(item, nearest)
            self._only_noted.add(gift.name)
            self.remarks.append(say("import.noted_gift", file=cell.file, row=cell.row, gift=gift.name))
        return gift

    def _arms(self, row: Row) -> list[Arm]:
        weapons = row["weapons"].several(self._weapons, MOST_ITEMS)
        drawn, sighted = (
            _marked(weapons, row[key].several(self._weapons, MOST_ITEMS), row[key])
            for key in ("in_hand", "sight")
        )
        drawn = drawn if row["in_hand"].text else {0}
        return [
            Arm(id=0, gear=gear, carry=Carry.DRAWN if n in drawn else Carry.SHEATHED, sight=n in sighted)
            for n, gear in enumerate(weapons)
        ]

    def _pieces(self, row: Row) -> Iterator[Piece]:
        for slot in SLOTS:
            most = MOST_ITEMS if row[slot].forced else WORN_AT_ONCE[slot]
            yield from (Piece(id=0, gear=gear) for gear in row[slot].several(self._protections[slot], most))

    def read(self, row: Row) -> dict[str, Any]:
        traits = {t: row[t].number(lowest(t), HIGHEST, lowest(t), floor=0) for t in Trait if t in row.columns}
        backgrounds = {b: row[b].number(0, HIGHEST, 0) for b in Background if b in row.columns}
        gifts, noted = self._gifts(row)
        return {
            "traits": {trait: rating for trait, rating in traits.items() if rating != lowest(trait)},
            "backgrounds": {background: rating for background, rating in backgrounds.items() if rating},
            "max_willpower": row["willpower"].number(
                LOWEST_WILLPOWER, HIGHEST_WILLPOWER, LOWEST_WILLPOWER, floor=1
            ),
            **_specialities(row["specialities"], gifts.count(Gift.SPECIALIST)),
            "gifts": gifts,
            "noted_gifts": noted,
            "weakness": next(iter(row["weakness"].several(_WEAKNESSES, 1)), None),
            "arms": self._arms(row),
            "pieces": list(self._pieces(row)),
        }


def _rating(value: int, least: int) -> str | int:
    return value if value >= least else f"{value}{FORCED}"


def _texts(who: Character, language: str) -> dict[str, str | int]:
    colon = " : " if language == "fr" else ": "

    def said(word: GameTerm) -> str:
        return name_of(word).in_language(language)

    def names(items: Iterable[Arm | Piece]) -> str:
        return joined(item.gear.name.in_language(language) for item in items)

    def worn(slot: Slot) -> str:
        pieces = who.wearing(slot)
        return names(pieces) + FORCED * (len(pieces) > WORN_AT_ONCE[slot])

    drawn = [arm for arm in who.arms if arm.carry is Carry.DRAWN]
    nothing = Name(fr="Aucune", en="None").in_language(language)
    return {
        "willpower": _rating(who.max_willpower, LOWEST_WILLPOWER),
        "specialities": joined(said(trait) + colon + name for trait, name in who.every_speciality),
        "gifts": joined(said(g) + f" ×{who.rank(g)}" * (who.rank(g) > 1) for g in dict.fromkeys(who.gifts)),
        "noted_gifts": joined(
            g.name.replace(":", "::") + (colon + g.note if g.note else "") for g in who.noted_gifts
        ),
        "weakness": said(who.weakness) if who.weakness else "",
        "weapons": names(who.arms),
        "in_hand": "" if drawn == list(who.arms[:1]) else names(drawn) or nothing,
        "sight": names(arm for arm in who.arms if arm.sight),
        **{slot: worn(slot) for slot in SLOTS},
    }


def write_columns(state: State, language: str) -> Iterator[tuple[str, Sequence[str | int]]]:
    """Abilities, Historiques and our own columns are left out when nobody uses them."""
    party = state.all(Character)
    for trait in Trait:
        if trait in ATTRIBUTES or not party or any(who.rating(trait) for who in party):
            ratings = [_rating(who.rating(trait), lowest(trait)) for who in party]
            yield name_of(trait).in_language(language), ratings
    for background in Background:
        if not party or any(who.background(background) for who in party):
            yield name_of(background).in_language(language), [who.background(background) for who in party]
    texts = [_texts(who, language) for who in party]
    for key, name in COLUMNS.items():
        values = [text[key] for text in texts]
        if key not in ("noted_gifts", "weakness", "in_hand", "sight") or set(values) - {""}:
            yield name.in_language(language), values
