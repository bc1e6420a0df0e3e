"""What is worth reminding the players of, out of what they know of the last evening."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from model.core.beats import ENDINGS, OUT, STARTED, Beat, Changed, net_changes
from model.core.messages import Message
from model.core.state import BaseCharacter, State
from model.fight.measures import Measures
from model.journal.chapters import Chapter
from model.rulesets.registry import ruleset

MOST_BLOWS = 2


class PastFight(NamedTuple):
    """With no `ending`, it is still going on."""

    opponents: list[str]
    ending: Message | None


class Recap(NamedTuple):
    fights: list[PastFight]
    fallen: list[str]
    blows: list[Beat]
    found: list[Message]
    words: list[str]


def _lines(beats: Iterable[Beat], *keys: str) -> list[Message]:
    return [line for beat in beats for line in beat.lines if line.key in keys]


def _recap(
    chapters: Sequence[Chapter], heroes: Collection[int], names: Collection[str], measures: Measures
) -> Recap:
    def force(beat: Beat) -> float:
        rises = {name: change.rise for name, change in net_changes([beat]).get(beat.target or 0, {}).items()}
        return measures.harm({name: rise for name, rise in rises.items() if rise > 0}) + rises.get(OUT, 0)

    def fight(beats: list[Beat]) -> PastFight:
        started = [
            name
            for line in _lines(beats, STARTED)
            if isinstance(who := line.args["who"], tuple)
            for name in who
        ]
        met = dict.fromkeys((*map(str, started), *(name for beat in beats for name in beat.names.values())))
        return PastFight(
            [name for name in met if name not in names], next(iter(_lines(beats, *ENDINGS)), None)
        )

    beats = [beat for chapter in chapters for beat in chapter.beats]
    falls = (
        beat.names.get(c.who, "")
        for beat in beats
        for c in beat.effects_of(Changed)
        if c.measure == OUT and c.rise > 0
    )
    blows = sorted(
        (beat for beat in beats if beat.verb and beat.who in heroes and force(beat) > 0),
        key=force,
        reverse=True,
    )
    return Recap(
        [fight(chapter.beats) for chapter in chapters if chapter.is_fight],
        list(dict.fromkeys(falls)),
        blows[:MOST_BLOWS],
        _lines(beats, "log.finds"),
        [str(line.args["text"]) for line in _lines(beats, "log.told", "log.handout")],
    )


def last_evening(state: State, known: Sequence[Chapter]) -> Recap | None:
    """The latest that has anything to recall. `known` is the players' chapters."""
    heroes = {one.id: one.name for one in state.all(BaseCharacter) if one.side == state.heroes}
    evenings = [list(chapters) for _, chapters in groupby(known, key=lambda chapter: chapter.evening)]
    recaps = (
        _recap(evening, heroes, heroes.values(), ruleset(state.rules).measures)
        for evening in reversed(evenings)
    )
    return next((recap for recap in recaps if any(recap)), None)
