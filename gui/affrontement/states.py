"""Everything that affects a character for now, for the sheet and the token to show."""

from functools import partial

from gui.affrontement.explain import about, gloss
from gui.sheet.paper import Stamp
from gui.text.language import tr
from gui.text.wording import word
from model.affrontement.commands.sheet import SetCondition
from model.affrontement.rules import grapple
from model.affrontement.rules.endurance import is_exhausted
from model.affrontement.state.gear import Carry
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Condition


def states_of(scene: Scene, id: int) -> list[Stamp]:
    character, lift = scene.character(id), partial(SetCondition, character=id, on=False)
    states = [Stamp("out", tr("Out of the fight"), grave=True)] if scene.is_out(id) else []
    for holder in grapple.holders(scene, id):
        name = tr("Held by {who}", who=scene.name(holder.id))
        states.append(
            Stamp("held", name, (about(Condition.IMMOBILISED),), True, lift(condition=Condition.IMMOBILISED))
        )
    for condition in Condition:
        if condition in character.conditions:
            icon = "held" if condition is Condition.IMMOBILISED else condition.value
            states.append(Stamp(icon, word(condition), gloss(condition), True, lift(condition=condition)))
    for item in character.items:
        if item.carry is Carry.DROPPED:
            states.append(
                Stamp(
                    "swords",
                    tr("Dropped: {item}", item=word(item.gear.name.message)),
                    (tr("Picking it up costs 1 success, from its square or the next."),),
                )
            )
    if not character.willpower:
        states.append(
            Stamp("bolt", tr("At breaking point"), (tr("The next point of Willpower owed means panic."),))
        )
    if is_exhausted(character):
        states.append(Stamp("warning", tr("Exhausted"), (tr("Each turn of fighting costs 1 Willpower."),)))
    return states + (_fighting_states(scene, id) if scene.in_fight(id) else [])


def _fighting_states(scene: Scene, id: int) -> list[Stamp]:
    fighter, states = scene.fighter(id), []
    if fighter.holds:
        states.append(Stamp("held", tr("Holds {who}", who=scene.name(fighter.holds))))
    if fighter.reserve is not None:
        states.append(
            Stamp(
                "charge",
                tr("Reserve {count}", count=fighter.reserve),
                (tr("Added to this turn’s successes."),),
            )
        )
    if fighter.aim:
        states.append(Stamp("aim", tr("Has aimed {count:# turn|# turns}", count=fighter.aim)))
    for twist in sorted(fighter.panache):
        states.append(
            Stamp(twist.value, tr("{effect} · 1 turn", effect=word(twist)), (tr("From someone’s panache."),))
        )
    for exposure in fighter.exposures:
        turns = exposure.last_turn - scene.turn + 1
        name = tr("{count:# Opening|# Openings} · {turns:# turn|# turns}", count=exposure.count, turns=turns)
        states.append(
            Stamp(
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
