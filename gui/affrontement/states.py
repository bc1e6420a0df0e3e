"""Everything that affects a character for now, for the sheet and the token to show."""

from collections.abc import Iterator

from gui.affrontement.explain import about, gloss, twist_text
from gui.sheet.conditions import shared_stamps
from gui.sheet.paper import Stamp
from gui.text.language import tr
from gui.text.wording import word
from model.affrontement.rules import grapple, panache
from model.affrontement.rules.endurance import is_exhausted
from model.affrontement.state.fight import Scene
from model.affrontement.state.gear import Carry
from model.affrontement.state.sheet import RuleState
from model.affrontement.state.traits import Gift
from model.core.command import Command


def states_of(scene: Scene, id: int) -> list[Stamp]:
    return [
        *_on_the_sheet(scene, id),
        *shared_stamps(scene, id),
        *(_in_the_fight(scene, id) if scene.in_fight(id) else ()),
    ]


def _lifting(id: int, condition: RuleState) -> Command:
    from model.affrontement.commands.sheet import SetState

    return SetState(character=id, condition=condition, on=False)


def _reviving(id: int) -> Command:
    from model.affrontement.commands.cards import Heal

    return Heal(character=id)


def _on_the_sheet(scene: Scene, id: int) -> Iterator[Stamp]:
    character = scene.character(id)
    if scene.is_out(id):
        revive = _reviving(id) if character.fallen else None
        yield Stamp("out", tr("Out of the fight"), grave=True, lift=revive)
    for holder in grapple.holders(scene, id):
        name, held = tr("Held by {who}", who=scene.name(holder.id)), RuleState.IMMOBILISED
        yield Stamp("held", name, (about(held),), True, _lifting(id, held))
    for condition in RuleState:
        if condition in character.states:
            icon = "held" if condition is RuleState.IMMOBILISED else condition.value
            yield Stamp(icon, word(condition), gloss(condition), True, _lifting(id, condition))
    for item in character.equipment:
        if item.carry is Carry.DROPPED:
            name = tr("Dropped: {item}", item=word(item.gear.name.message))
            yield Stamp("swords", name, (tr("Picking it up costs 1 success, from its square or the next."),))
    if not character.willpower:
        yield Stamp("bolt", tr("At breaking point"), (tr("The next point of Willpower owed means panic."),))
    if is_exhausted(character):
        yield Stamp("warning", tr("Exhausted"), (tr("Each turn of fighting costs 1 Willpower."),))


def _in_the_fight(scene: Scene, id: int) -> Iterator[Stamp]:
    fighter = scene.fighter(id)
    if fighter.holds:
        yield Stamp("held", tr("Holds {who}", who=scene.name(fighter.holds)))
    if fighter.reserve is not None:
        name = tr("Reserve {count}", count=fighter.reserve)
        yield Stamp("charge", name, (tr("Added to this turn’s successes."),))
    if fighter.aim:
        yield Stamp("aim", tr("Has aimed {count:# turn|# turns}", count=fighter.aim))
    for twist in sorted(fighter.panache):
        name = tr("{effect} · 1 turn", effect=word(twist))
        yield Stamp(twist.value, name, (tr("From someone’s panache."),))
    for twist, most in panache.limits(scene, fighter).items():
        if twist not in fighter.panache:
            yield Stamp(twist.value, twist_text(twist, most), (tr("From someone’s panache."),))
    if (left := fighter.inside_until - scene.turn + 1) > 0:
        name = tr("{effect} · {turns:# turn|# turns}", effect=word(Gift.INSIDE_REACH), turns=left)
        yield Stamp("swords", name, (about(Gift.INSIDE_REACH),))
    for openings in fighter.exposures:
        turns, seeker = openings.last_turn - scene.turn + 1, scene.name(openings.seeker)
        name = tr("{count:# Opening|# Openings} · {turns:# turn|# turns}", count=openings.count, turns=turns)
        use = tr("Set aside by {who}, to be played in place of a Defence draw.", who=seeker)
        yield Stamp("eye", name, (use,))
