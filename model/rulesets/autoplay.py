"""What a ruleset says about playing a fight with nobody at the table."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from model.core.command import Command
from model.core.draft import Draft
from model.core.state import Campaign, State


class Danger(NamedTuple):
    """What a fighter could do next turn with one weapon: move that far, and still strike within its reach."""

    metres: int
    reach: int
    shoots: bool
    # The chance of hurting that target after moving so many metres.
    chance: Callable[[int, int], float]


class Autoplay(NamedTuple):
    # Starts a fight with these characters unless one is going on, and turns off what would wait for a person.
    prepare: Callable[[Draft, Sequence[int]], None]
    # The next command of a fight that nobody plays, or None once it is decided. The fighters given choose at
    # random among their legal actions, which is what tactics are measured against.
    next_command: Callable[[Campaign, Collection[int]], Command | None]
    round_of: Callable[[State], int]
    # Every kind of action, and those that a command starts, given the states before and after it.
    actions: tuple[str, ...]
    started: Callable[[Campaign, Command, Campaign], Iterable[str]]
    dangers: Callable[[State, int], Iterable[Danger]]
