"""Menaces, on the GM's board."""

from collections.abc import Iterator
from contextlib import suppress

from gui.board.marks import Mark, threat_marks
from gui.text.language import percent, tr
from model import EscarmoucheError, apply
from model.board.board import board_of
from model.board.geometry import Square
from model.campaign.encounter_commands import likely_fighters
from model.characters.joining import StartFight
from model.core.memo import by_identity
from model.core.state import Campaign
from model.maps.threats import Threats, chance_of_harm, threats_in
from model.rulesets.registry import ruleset


@by_identity(1)
def fight_in_view(state: Campaign) -> tuple[Campaign, Threats]:
    """The fight going on or, between fights, the one that would begin."""
    if not ruleset(state.rules).scene(state).fighting:
        with suppress(EscarmoucheError):
            state = apply(state, StartFight(characters=likely_fighters(state)), forced=True).state
    return state, threats_in(state) if ruleset(state.rules).scene(state).map == board_of(state).id else {}


@by_identity(1)
def shading(state: Campaign) -> list[Mark]:
    return threat_marks({square: len(who) for square, who in fight_in_view(state)[1].items()})


def threat_lines(state: Campaign, square: Square, selected: int | None) -> Iterator[str]:
    fight, threats = fight_in_view(state)
    scene, who = ruleset(state.rules).scene(fight), threats.get(square, ())
    yield (
        tr("Within reach of: {who}", who=", ".join(map(scene.name, who)))
        if who
        else tr("Out of everyone’s reach next turn")
    )
    if who and selected and scene.in_fight(selected) and scene.side(selected) == state.heroes:
        chance = percent(chance_of_harm(threats, square, selected))
        yield tr(
            "{who} would be hurt here {chance} of the time, if all struck unopposed.",
            who=scene.name(selected),
            chance=chance,
        )
