"""Effets: what the GM lays on a character for a while, and harm that comes from no weapon."""

from typing import Annotated, Literal, get_args

from pydantic import Field, field_validator

from model.core.frozen import EMPTY, Frozen, FrozenMap
from model.core.messages import Message, Name, say
from model.core.spelling import spellings
from model.core.texts import NAME_LIMIT

MOST_ROUNDS = 99
MOST_MODIFIER = 12
MOST_HARM = 30
MOST_CONDITIONS = 30

Icon = Literal[
    "poison", "fire", "blood", "unseen", "smoke", "drunk", "panicked", "star", "flag", "held", "dazed", "bolt"
]
ICONS: tuple[Icon, ...] = get_args(Icon)


def lasting(rounds: int | None, for_the_fight: bool = False) -> Message:
    if rounds:
        return say("lasts.rounds", count=rounds)
    return say("lasts.fight") if for_the_fight else say("lasts.until_removed")


class Harm(Frozen):
    """In the ruleset's own scores, which its declaration names."""

    scores: FrozenMap[str, Annotated[int, Field(ge=0, le=MOST_HARM)]] = Field(default=EMPTY, max_length=8)
    armoured: bool = True

    def of(self, score: str) -> int:
        return self.scores.get(score, 0)

    @property
    def hurts(self) -> bool:
        return any(self.scores.values())


class Condition(Frozen):
    """It lasts for `rounds`, or else `for_the_fight`, or else until it is removed."""

    name: Name
    icon: Icon = "star"
    rounds: int | None = Field(default=None, ge=1, le=MOST_ROUNDS)
    for_the_fight: bool = False
    modifier: int = Field(default=0, ge=-MOST_MODIFIER, le=MOST_MODIFIER)  # to every roll
    harm: Harm | None = None  # at the end of each round
    secret: bool = False  # from the players

    @field_validator("name")
    @classmethod
    def _is_a_title(cls, name: Name) -> Name:
        if not all(text.strip() and len(text) <= NAME_LIMIT for _, text in name):
            raise ValueError("no such name")
        return name

    @property
    def wears_off(self) -> bool:
        return self.rounds is not None or self.for_the_fight

    def is_called(self, name: Name) -> bool:
        return not spellings(self.name).isdisjoint(spellings(name))
