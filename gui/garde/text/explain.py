"""Puts the model's figures into words, so that every derived number can explain itself."""

from collections.abc import Sequence

from gui.sheet.conditions import shared_stamps
from gui.sheet.paper import Stamp
from gui.text.language import number, signed, tr
from gui.text.wording import word
from model.core.conditions import Harm
from model.core.messages import Message, say
from model.core.state import State
from model.dice.shown import ShownDie
from model.dice.sums import Term
from model.garde.rules.action_points import Price, point_terms, round_points
from model.garde.rules.damage import Damage, damage_through, level_hit, mark_term, scores_of
from model.garde.rules.dice import POOLS, SIDES, capped, dice_a_success, dice_count, is_success, threshold
from model.garde.rules.guard import Guard, guard_of
from model.garde.rules.wounds import health_of
from model.garde.state.degrees import degree_name
from model.garde.state.fight import Test
from model.garde.state.gear import Armour, Weapon
from model.garde.state.options import Way
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character, Gauge


def degree(value: int, feminine: bool = False) -> str:
    return word(degree_name(value, feminine))


def rated(value: int, feminine: bool = False) -> str:
    return f"{degree(value, feminine)} ({value})"


def points(count: int) -> str:
    return tr("{count} AP", count=count)


def objection(refusal: Message | None) -> str:
    return word(refusal) if refusal else ""


def added_up(terms: Sequence[Term]) -> str:
    return "".join(f" {'+' if term.value > 0 else '−'} {abs(term.value)}" for term in terms)


def term_lines(terms: Sequence[Term]) -> list[str]:
    return [f"{signed(term.value)}  {word(term.label)}" for term in terms]


def points_formula(scene: Scene, id: int) -> str:
    """As in “(3 + 7) ÷ 2 − 2”."""
    character = scene.character(id)
    rating = character.skill(character.analysis_skill)
    return f"({character.body} + {rating}) ÷ 2{added_up(point_terms(scene, id)[1:])}"


def guard_level(guard: Guard) -> str:
    return tr("Broken") if guard.is_broken else rated(guard.level, feminine=True)


def guard_figures(character: Character, title: Message) -> str:
    guard = guard_of(character)
    figures = {"skill": word(title), "count": guard.boxes, "potential": guard.potential}
    return tr("{skill}: {count:# box|# boxes}, Potential {potential}", **figures)


def derived_lines(scene: Scene, id: int) -> tuple[str, str, str]:
    """What Body and the skills come to: action points, boxes and the guard."""
    character = scene.character(id)
    best = guard_of(character).potential
    return (
        tr(
            "{count:# action point|# action points} (AP) to spend each round: {formula}",
            count=round_points(scene, id),
            formula=points_formula(scene, id),
        ),
        tr("Up to {degree}, each level of harm has a second box", degree=degree(character.body)),
        tr(
            "{points} AP raise the guard to {level}, the score that a blow must reach",
            points=best,
            level=best,
        )
        if best > 1
        else tr("Too little skill to raise a guard: almost any blow will hit"),
    )


def penalties(character: Character) -> list[str]:
    health = health_of(character)
    wounded = [tr("Actions −{malus}", malus=health.wound_malus)] if health.wound_malus else []
    return wounded + ([tr("Dice capped at {cap}", cap=health.die_cap)] if health.fatigue_malus else [])


def price_details(cost: Price) -> list[str]:
    return [
        tr("{count} AP for Inertia", count=cost.base),
        tr("+{count} put into the feint", count=cost.effort) if cost.effort else "",
        tr("−1 for being sloppy") if cost.sloppy else "",
        tr("+{count} to rush", count=cost.rush) if cost.rush else "",
        tr("−{count} already saved up", count=cost.saved) if cost.saved else "",
    ]


def test_formula(test: Test) -> str:
    skill, *others = test.terms
    total = f"{word(skill.label)} {skill.value}{added_up(others)}"
    if test.way is Way.TWO_DICE:
        return f"2d6 + {total}"
    if test.way is Way.ONE_DIE:
        return tr("1d6 + {total}", total=total)
    if test.way is Way.OWN:
        return f"{total} = {number(test.bonus)}" if others else total
    return f"{total} = {tr('{count:# die|# dice}', count=dice_count(test))}"


def test_details(test: Test) -> list[str]:
    lines = term_lines(test.terms)
    if test.way is Way.TWO_DICE:
        lines.append(tr("Score: (the dice + {bonus} − 7) ÷ 2, rounded down", bonus=test.bonus))
    if test.cap < SIDES:
        lines.append(tr("Fatigue caps each die at {cap}.", cap=test.cap))
    if dice_a_success(test) > 1 and test.way in POOLS:
        lines.append(tr("It takes {count} dice at the cap to make one success.", count=dice_a_success(test)))
    if test.margin is not None and test.way is not Way.OWN:
        score, against = test.margin + threshold(test), threshold(test)
        lines.append(
            tr("Margin: {score} − {against} = {margin}", score=score, against=against, margin=test.margin)
        )
    return lines


def shown_dice(test: Test) -> list[ShownDie]:
    dice = [
        ShownDie(
            capped(test, face),
            int(is_success(test, face) if test.way in POOLS else (test.margin or 0) >= 0),
            added=index >= dice_count(test),
            capped_from=face if face > test.cap else None,
        )
        for index, face in enumerate(test.faces)
    ]
    return sorted(dice, key=lambda die: (die.added, -(die.capped_from or die.face)))


def damage_formula(damage: Damage) -> str:
    return f"{damage.strength} − max(0, {damage.protection} − {damage.piercing})"


def mark_name(gauge: Gauge, level: int) -> str:
    if not level:
        return tr("No Wound") if gauge is Gauge.WOUNDS else tr("No Fatigue")
    return word(mark_term(gauge, level))


def damage_result(scene: Scene, victim: Character, gauge: Gauge, damage: Damage) -> str:
    """Names the box that would be marked, which is higher than the damage if its level is full."""
    level = level_hit(victim, gauge, damage, scene.rules)
    return mark_name(gauge, level) + (f" ({level})" if level else "")


def foresee_harm(state: State, id: int, harm: Harm) -> str:
    scene = Scene(state)
    damage = damage_through(scores_of(harm), scene.armour(id) if harm.armoured else None)
    return ", ".join(
        damage_result(scene, scene.character(id), gauge, taken) for gauge, taken in damage.items()
    )


def gear_figures(gear: Weapon | Armour) -> str:
    if isinstance(gear, Armour):
        return tr("Resistance {resistance} · Padding {padding} · Inertia {inertia}", **gear.model_dump())
    return tr(
        "Sev. {severity} · Shock {shock} · Pen. {penetration} · Impact {impact} · Inertia {inertia}",
        **gear.model_dump(),
    )


def out_state(character: Character) -> str:
    return word(say("state.dying") if character.is_dying else say("state.unconscious"))


def stamps_of(scene: Scene, id: int) -> list[Stamp]:
    character = scene.character(id)
    if character.is_out:
        return [Stamp("out", out_state(character), grave=True), *shared_stamps(scene, id)]
    stamps = [Stamp("warning", tr("Guard broken"), grave=True)] if guard_of(character).is_broken else []
    stamps += shared_stamps(scene, id)
    if not scene.in_fight(id):
        return stamps
    fighter, round_now = scene.fighter(id), scene.fight.round
    if engagement := scene.engagement(id):
        stamps.append(Stamp("swords", tr("Engaged with {who}", who=scene.name(engagement.opponent(id)))))
    if fighter.prepared:
        rounds = fighter.prepared_until - round_now + 1
        name = tr("Prepared +{bonus} · {rounds:# round|# rounds}", bonus=fighter.prepared, rounds=rounds)
        stamps.append(Stamp("star", name))
    if fighter.saving:
        name = tr("{deed}: {paid} AP saved up", deed=word(fighter.saving.deed), paid=fighter.saving.paid)
        stamps.append(Stamp("hampered", name, (tr("Doing anything else loses them."),)))
    if fighter.rush:
        stamps.append(Stamp("charge", tr("Rushing to rank {rank}", rank=fighter.rank)))
    return stamps
