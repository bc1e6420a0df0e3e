"""What a ruleset says about making and improving a character."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from model.core.command import Command
from model.core.draft import Draft
from model.core.frozen import V
from model.core.messages import Message
from model.core.resources import Gear
from model.core.state import BaseCharacter, State

# In a list of gear, it parts a key from what that copy is fitted with: `musket+sight`.
FITTED = "+"


class Offer(NamedTuple):
    """The next level of a trait, for experience."""

    family: Message
    trait: str
    level: int
    price: int


class CreationRules(NamedTuple):
    # Fills a blank sheet with a legal character.
    randomise: Callable[[Draft, int], None]
    # What breaks a rule of creation, and what is merely still to do.
    breaches: Callable[[State, int], Iterable[Message]]
    reminders: Callable[[State, int], Iterable[Message]]
    finish: Callable[[Draft, int], None]
    offers: Callable[[State, int], Iterable[Offer]]
    improve: Callable[[Draft, int, Offer], None]
    trait_name: Callable[[str], Message]
    # Hands out gear by key, the first weapon in hand, and skips what the campaign has struck out.
    outfit: Callable[[Draft, int, Sequence[str]], None]
    # The reverse: a sheet without its gear, and the keys of that gear.
    strip: Callable[[BaseCharacter], tuple[BaseCharacter, tuple[str, ...]]]
    at_a_glance: Callable[[State, int], Message]
    # The commands that give a character the gear of that key, and take back all their copies of it.
    give: Callable[[int, str], Command]
    take_back: Callable[[int, str], Command]
    # The traits that count most in a fight for that character, and a change of one by 1, if it can be made.
    fighting_traits: Callable[[State, int], Sequence[str]]
    retrain: Callable[[Draft, int, str, int], bool]
    # The sum of those traits.
    might: Callable[[State, int], int]
    # The keys of some armours, from the lightest to the heaviest.
    armours: tuple[str, ...]
    # After an edit to the tables, where sheets hold copies of their gear.
    update_copies: Callable[[Draft, Gear], None] = lambda _draft, _gear: None


def any_of(draft: Draft, choices: Sequence[V]) -> V:
    return choices[draft.die(len(choices)) - 1]


def shuffled(draft: Draft, choices: Iterable[V]) -> list[V]:
    return sorted(choices, key=lambda _: draft.die(1_000_000))
