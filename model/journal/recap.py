"""What is worth reminding the players of, out of what they know of the last evening."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from model.core.beats import ENDINGS, OUT, Beat, Changed, net_changes
from model.core.messages import Message, say
from model.core.state import State
from model.fight.measures import Measures
from model.journal.chapters import Chapter
from model.journal.known_lines import heroes_of
from model.rulesets.registry import ruleset


class PastFight(NamedTuple):
    """With no `ending`, it is still going on."""

    opponents: list[str]
    best_blow: Beat | None
    ending: Message | None


class Recap(NamedTuple):
    fights: list[PastFight]
    fallen_heroes: list[str]
    fallen: list[str]
    gave_up: list[str]
    found: list[tuple[Message | str, int]]  # with how many, the rarest first
    words: list[str]


def _lines(beats: Iterable[Beat], *keys: str) -> list[Message]:
    return [line for beat in beats for line in beat.lines if line.key in keys]


def _fight(chapter: Chapter, heroes: Mapping[int, str], measures: Measures) -> PastFight:
    def force(beat: Beat) -> float:
        rises = {name: change.rise for name, change in net_changes([beat]).get(beat.target or 0, {}).items()}
        return measures.harm({name: rise for name, rise in rises.items() if rise > 0}) + rises.get(OUT, 0)

    blows = (beat for beat in chapter.beats if beat.verb and beat.who in heroes and force(beat) > 0)
    ending = next(iter(_lines(chapter.beats, *ENDINGS)), None)
    return PastFight(chapter.opponents(heroes.values()), max(blows, key=force, default=None), ending)


def _found(beats: Iterable[Beat]) -> list[tuple[Message | str, int]]:
    lists = (line.args["things"] for line in _lines(beats, "log.finds"))
    things = [thing for listed in lists if isinstance(listed, tuple) for thing in listed]
    crowns = sum(int(str(thing.args["count"])) for thing in things if isinstance(thing, Message))
    items = Counter[str]()
    for stack in (thing for thing in things if isinstance(thing, str)):
        name, _, count = stack.rpartition(" × ")
        items.update({name: int(count)} if name and count.isdecimal() else [stack])
    money = [(say("term.crowns", count=crowns), 1)] if crowns else []
    return [*sorted(items.items(), key=lambda item: item[1]), *money]


def _recap(chapters: Sequence[Chapter], heroes: Mapping[int, str], measures: Measures) -> Recap:
    beats = [beat for chapter in chapters for beat in chapter.beats]
    falls = {
        change.who: beat.names.get(change.who, "")
        for beat in beats
        for change in beat.effects_of(Changed)
        if change.measure == OUT and change.rise > 0
    }
    leaving = (beat for beat in beats if beat.verb and beat.verb.key in ("beat.flees", "beat.surrenders"))
    return Recap(
        [_fight(chapter, heroes, measures) for chapter in chapters if chapter.is_fight],
        [name for id, name in falls.items() if id in heroes],
        [name for id, name in falls.items() if id not in heroes],
        list(dict.fromkeys(beat.names.get(beat.who or 0, "") for beat in leaving)),
        _found(beats),
        [str(line.args["text"]) for line in _lines(beats, "log.told", "log.handout")],
    )


def last_evening(state: State, known: Sequence[Chapter]) -> Recap | None:
    """The latest that has anything to recall. `known` is the players' chapters."""
    heroes, measures = heroes_of(state), ruleset(state.rules).measures
    evenings = [list(chapters) for _, chapters in groupby(known, key=lambda chapter: chapter.evening)]
    recaps = (_recap(evening, heroes, measures) for evening in reversed(evenings))
    return next((recap for recap in recaps if any(recap)), None)
