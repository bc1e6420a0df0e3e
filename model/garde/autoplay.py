"""Garde's entry in the registry of fights that play themselves."""

from collections.abc import Collection, Sequence

from model.autoplay import Autoplay
from model.campaign import Campaign, State
from model.commands import Command
from model.draft import Draft
from model.garde import advice
from model.garde.commands.fight import StartFight
from model.garde.fight import Fight, Trial
from model.garde.options import HouseRules, Way
from model.garde.scene import Scene


def _prepare(draft: Draft, fighters: Sequence[int]) -> None:
    """Nobody is there to roll the table's own way, so the default one stands in for it."""
    scene = Scene(draft)
    if scene.rules.way is Way.OWN:
        draft.edit(HouseRules, way=Way.POOL)
    if not scene.fighting:
        StartFight(characters=tuple(fighters)).run(draft)
    elif isinstance(trial := scene.waiting, Trial):
        way = scene.rules.way
        tests = [t.but(way=way) if t.way is Way.OWN and t.margin is None else t for t in trial.tests]
        draft.edit(Fight, waiting=trial.but(tests=tests))


def _next_command(state: Campaign, aimless: Collection[int]) -> Command | None:
    scene = Scene(state)
    return None if scene.decided else advice.next_command(scene)


def _round_of(state: State) -> int:
    return state.get(Fight).round


AUTOPLAY = Autoplay(prepare=_prepare, next_command=_next_command, round_of=_round_of)
