"""Everything that affects a character for now, for the sheet and the token to show."""

from dataclasses import dataclass

from gui.affrontement.explain import about, gloss
from gui.language import tr
from gui.wording import word
from model.affrontement.scene import Scene
from model.affrontement.sheet import Condition


@dataclass(frozen=True)
class Shown:
    icon: str
    name: str
    about: tuple[str, ...] = ()
    condition: Condition | None = None  # if the GM can lift it with a click


def states_of(scene: Scene, id: int) -> list[Shown]:
    character = scene.character(id)
    states = [Shown("out", tr("Out of the fight"))] if scene.is_out(id) else []
    for holder in scene.holders(id):
        name = tr("Held by {who}", who=scene.name(holder.id))
        states.append(Shown("held", name, (about(Condition.IMMOBILISED),), Condition.IMMOBILISED))
    for condition in Condition:
        if condition in character.conditions:
            icon = "held" if condition is Condition.IMMOBILISED else condition.value
            states.append(Shown(icon, word(condition), gloss(condition), condition))
    if not character.willpower:
        states.append(
            Shown("bolt", tr("At breaking point"), (tr("The next point of Willpower owed means panic."),))
        )
    if character.endurance < 0:
        states.append(Shown("warning", tr("Exhausted"), (tr("Each turn of fighting costs 1 Willpower."),)))
    return states + (_fighting_states(scene, id) if scene.in_fight(id) else [])


def _fighting_states(scene: Scene, id: int) -> list[Shown]:
    fighter, states = scene.fighter(id), []
    if fighter.holds:
        states.append(Shown("held", tr("Holds {who}", who=scene.name(fighter.holds))))
    if fighter.reserve is not None:
        states.append(
            Shown(
                "charge",
                tr("Reserve {count}", count=fighter.reserve),
                (tr("Added to this turn’s successes."),),
            )
        )
    if fighter.aim:
        states.append(Shown("aim", tr("Has aimed {count:# turn|# turns}", count=fighter.aim)))
    for twist in sorted(fighter.panache):
        states.append(
            Shown(twist.value, tr("{effect} · 1 turn", effect=word(twist)), (tr("From someone’s panache."),))
        )
    for exposure in fighter.exposures:
        turns = exposure.last_turn - scene.turn + 1
        name = tr("{count:# Opening|# Openings} · {turns:# turn|# turns}", count=exposure.count, turns=turns)
        states.append(
            Shown(
                "eye",
                name,
                (
                    tr(
                        "Set aside by {who}, to be played in place of a Defence draw.",
                        who=scene.name(exposure.seeker),
                    ),
                ),
            )
        )
    return states
