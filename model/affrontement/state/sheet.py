"""A character, and the values derived from it."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from enum import auto
from typing import Annotated, Self

from pydantic import Field, NonNegativeInt

from model.affrontement.state.backgrounds import Background, Weakness
from model.affrontement.state.cards import Card, Face, Pile
from model.affrontement.state.gear import WORN_AT_ONCE, Arm, Carry, Piece, Slot, lowest_cap
from model.affrontement.state.options import HouseRules
from model.affrontement.state.traits import (
    HIGHEST,
    MOST_RANKS,
    SPECIALITY_FROM,
    Gift,
    Group,
    NotedGift,
    Trait,
    lowest,
)
from model.core.frozen import EMPTY, FrozenMap, toggled
from model.core.memo import by_identity
from model.core.messages import GameTerm, InvalidCommand, Message, say, term
from model.core.state import BaseCharacter
from model.core.texts import Title

LOWEST_WILLPOWER = 5
HIGHEST_WILLPOWER = 10
CAPPED = (Trait.DEXTERITY, Trait.PERCEPTION)


class RuleState(GameTerm, prefix="condition"):
    """The states that the rules name. Those that the GM makes up are `Condition`s."""

    PRONE = auto()
    HAMPERED = auto()
    IMMOBILISED = auto()
    DAZED = auto()
    PANICKED = auto()
    INSENSIBLE = auto()


class Secret(GameTerm, prefix="secret"):
    GEAR = auto()
    TECHNIQUE = auto()


_LOWEST = {trait: lowest(trait) for trait in Trait}


class Aptitudes:
    """Each trait's rating, and what a pool gets of it: what is worn caps Dextérité and Perception."""

    def __init__(self, traits: Mapping[Trait, int], pieces: tuple[Piece, ...]) -> None:
        self.ratings = {**_LOWEST, **traits}
        worn = [piece.gear for piece in pieces if piece.carry is Carry.DRAWN]
        caps = {t: min(self.ratings[t], cap) for t in CAPPED if (cap := lowest_cap(worn, t))}
        self.usable = self.ratings | caps


_aptitudes = by_identity(256)(Aptitudes)


@by_identity(256)
def _counted(cards: tuple[Card, ...]) -> Mapping[Pile | Face | None, int]:
    """Those of each pile, and those in effect of each face."""
    counts = defaultdict[Pile | Face | None, int](int)
    for card in cards:
        counts[card.pile] += 1
        counts[card.in_effect] += 1
    return counts


class Character(BaseCharacter):
    # A trait left out is at its starting value.
    traits: FrozenMap[Trait, Annotated[int, Field(ge=0, le=HIGHEST)]] = EMPTY
    specialities: FrozenMap[Trait, Title] = EMPTY
    # One for each rank of the gift Spécialiste.
    further_specialities: tuple[tuple[Trait, Title], ...] = Field(default=(), max_length=MOST_RANKS)
    max_willpower: int = Field(default=LOWEST_WILLPOWER, ge=1, le=HIGHEST_WILLPOWER)
    willpower_spent: NonNegativeInt = 0
    endurance_spent: NonNegativeInt = 0
    backgrounds: FrozenMap[Background, Annotated[int, Field(ge=0, le=HIGHEST)]] = EMPTY
    weakness: Weakness | None = None
    # From creation: each family's groups from first to last, and the sum of the purse's dice.
    ranking: tuple[Group, ...] = tuple(Group)
    purse_roll: NonNegativeInt | None = None
    # A gift taken twice is listed twice.
    gifts: tuple[Gift, ...] = ()
    noted_gifts: tuple[NotedGift, ...] = ()
    arms: tuple[Arm, ...] = ()
    pieces: tuple[Piece, ...] = ()
    cards: tuple[Card, ...] = ()
    states: frozenset[RuleState] = frozenset()
    # Still hors combat, though the cards that felled them have gone back to the decks.
    fallen: bool = False
    appraised: frozenset[Secret] = frozenset()

    def rating(self, trait: Trait) -> int:
        return self.traits.get(trait, _LOWEST[trait])

    @property
    def aptitudes(self) -> "Aptitudes":
        return _aptitudes(self.traits, self.pieces)

    def usable(self, trait: Trait) -> int:
        return self.aptitudes.usable[trait]

    def speciality(self, trait: Trait) -> str | None:
        """All of the trait's. They are kept but have no effect while it is below 4."""
        names = [name for other, name in self.every_speciality if other is trait]
        return " / ".join(names) if names and self.rating(trait) >= SPECIALITY_FROM else None

    @property
    def every_speciality(self) -> tuple[tuple[Trait, str], ...]:
        return (*self.specialities.items(), *self.further_specialities)

    @property
    def open_to_speciality(self) -> list[Trait]:
        return [t for t in Trait if self.rating(t) >= SPECIALITY_FROM or t in self.specialities]

    def rank(self, gift: Gift) -> int:
        """How many times the gift was taken."""
        return self.gifts.count(gift)

    def gift_name(self, gift: Gift) -> Message:
        return term(gift) if self.rank(gift) < 2 else say("ranked", gift=term(gift), rank=self.rank(gift))

    def background(self, background: Background) -> int:
        return self.backgrounds.get(background, 0)

    @property
    def purse_factor(self) -> int:
        return sum(map(self.rating, (Trait.CHARISMA, Trait.MANIPULATION, Trait.WITS)))

    @property
    def crowns(self) -> int | None:
        """Until creation is finished, the purse follows the traits that multiply its dice."""
        return self.purse_roll * self.purse_factor if self.purse is None and self.purse_roll else self.purse

    @property
    def vitality(self) -> int:
        return self.rating(Trait.STAMINA) + 4

    @property
    def base_endurance(self) -> int:
        return self.rating(Trait.STAMINA) * 3

    @property
    def max_endurance(self) -> int:
        return self.base_endurance + self.rank(Gift.ENDURING)

    @property
    def endurance(self) -> int:
        return self.max_endurance - self.endurance_spent

    @property
    def willpower(self) -> int:
        return max(0, self.max_willpower - self.willpower_spent)

    def held(self, pile: Pile) -> list[Card]:
        return [card for card in self.cards if card.pile is pile]

    def count(self, pile: Pile) -> int:
        return _counted(self.cards)[pile]

    def card(self, id: int | None) -> Card | None:
        return next((card for card in self.cards if card.id == id), None)

    def in_effect(self, face: Face) -> int:
        return _counted(self.cards)[face]

    @property
    def card_dice(self) -> int:
        counts = _counted(self.cards)
        return counts[Face.SURGE] - counts[Face.WEAKENED]

    def bearable(self, pile: Pile, rules: HouseRules) -> int:
        """One card more than this is hors combat. Perturbations count against the Volonté that is left."""
        return self.vitality - rules.out_at_quota if pile is Pile.WOUNDS else self.willpower

    def cards_to_fall(self, pile: Pile, rules: HouseRules) -> int:
        return 0 if self.fallen else self.bearable(pile, rules) + 1 - self.count(pile)

    def harm(self, pile: Pile, rules: HouseRules) -> float:
        """How near these cards bring them to hors combat, which is at 1."""
        return self.count(pile) / (self.bearable(pile, rules) + 1)

    def is_out(self, rules: HouseRules) -> bool:
        if self.fallen or not self.cards:
            return self.fallen
        wounds = _counted(self.cards)[Pile.WOUNDS]
        return wounds > self.bearable(Pile.WOUNDS, rules) or len(self.cards) - wounds > self.willpower

    @property
    def equipment(self) -> tuple[Arm | Piece, ...]:
        return (*self.arms, *self.pieces)

    @property
    def gear_keys(self) -> tuple[str, ...]:
        return tuple(item.gear.key for item in self.equipment)

    @property
    def gear_names(self) -> tuple[Message, ...]:
        return tuple(item.gear.name.message for item in self.equipment)

    def item(self, id: int) -> Arm | Piece:
        for item in self.equipment:
            if item.id == id:
                return item
        raise InvalidCommand(say("error.gone"))

    def arm(self, id: int | None) -> Arm | None:
        for arm in self.arms:
            if arm.id == id:
                return arm
        return None

    def wearing(self, slot: Slot) -> list[Piece]:
        return [piece for piece in self.pieces if piece.gear.slot is slot]

    @property
    def in_hand(self) -> list[Arm | Piece]:
        """What can be dropped: drawn weapons, then the shield."""
        things: list[Arm | Piece] = [*self.arms, *self.wearing(Slot.SHIELD)]
        return [thing for thing in things if thing.carry is Carry.DRAWN]

    def with_item(self, id: int, **changes: object) -> Self:
        changed = self.item(id).but(**changes)
        if isinstance(changed, Arm):
            return self.but(arms=[changed if arm.id == id else arm for arm in self.arms])
        return self.but(pieces=[changed if piece.id == id else piece for piece in self.pieces])

    def without_item(self, id: int) -> Self:
        return self.but(
            arms=[arm for arm in self.arms if arm.id != id],
            pieces=[piece for piece in self.pieces if piece.id != id],
        )

    def with_card(self, changed: Card) -> Self:
        return self.but(cards=[changed if card.id == changed.id else card for card in self.cards])

    def with_state(self, condition: RuleState, on: bool = True) -> Self:
        return self.but(states=toggled(self.states, condition, on))


def ranked(character: Character, family: Collection[Group]) -> list[Group]:
    """The three groups of Attributes, or of Abilities, as they were ranked at creation."""
    return [group for group in dict.fromkeys((*character.ranking, *Group)) if group in family]


def slot_full(character: Character, slot: Slot) -> Message:
    return say("refusal.slot_full", who=character.name, slot=term(slot), most=WORN_AT_ONCE[slot])
