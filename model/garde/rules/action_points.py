"""Points d'action (PA): what a round gives, and what an action costs.

A round gives (Corps + analysis skill) / 2, plus Maniabilité, surprise and situation, less the wound malus,
and at least 1. Points do not carry over. An attack or a feint costs the weapon's Inertie, and a move the
armour's. For an action that costs more than a whole round, a fighter may save up: pay all they have now,
and the rest next round. Doing anything else loses what was saved.
"""

from collections.abc import Iterator
from typing import NamedTuple

from model.core.draft import Draft
from model.core.messages import Message, say, term
from model.dice.sums import Term, terms
from model.garde.rules.sloppy import sloppy_cost
from model.garde.rules.wounds import health_of
from model.garde.state.degrees import as_degree
from model.garde.state.fight import Deed, Fight, Fighter, Phase, Saving
from model.garde.state.scene import Scene
from model.garde.state.skills import skill_term


def point_terms(scene: Scene, id: int) -> list[Term]:
    """First (Corps + analysis) / 2, then what is added to it."""
    character, fighter = scene.character(id), scene.state.find(Fighter, id)
    skill = character.analysis_skill
    base = say("term.analysis", body=character.body, skill=skill_term(skill), rating=character.skill(skill))
    modifiers = terms(
        (say("term.handling"), scene.weapon(id).handling),
        (say("term.surprise"), scene.rules.surprise_bonus if fighter and fighter.surprises else 0),
        (say("term.situation"), fighter.situation if fighter else 0),
        (say("term.wounds"), -health_of(character).wound_malus),
    )
    return [Term(label=base, value=as_degree(character.body + character.skill(skill))), *modifiers]


def round_points(scene: Scene, id: int) -> int:
    """What a new round would give."""
    return 0 if scene.is_out(id) else max(1, sum(term.value for term in point_terms(scene, id)))


def points_once_healed(scene: Scene, id: int) -> int:
    return max(1, sum(term.value for term in point_terms(scene, id) if term.label != say("term.wounds")))


def correct_points(draft: Draft, id: int, before: int) -> None:
    """When the GM changes what a round gives, the present round gains or loses the difference."""
    scene = Scene(draft)
    if scene.phase is Phase.PLAY and (gained := round_points(scene, id) - before):
        fighter = scene.fighter(id)
        points, allowance = max(0, fighter.points + gained), max(0, fighter.allowance + gained)
        draft.put(fighter.but(points=points, allowance=allowance, rush=0))


def spare_points(fighter: Fighter) -> int:
    return max(0, fighter.points - fighter.rush)


class Price(NamedTuple):
    base: int
    effort: int = 0  # the points put into a feint
    sloppy: bool = False
    rush: int = 0
    saved: int = 0

    @property
    def own(self) -> int:
        """The action alone, with no rush and nothing saved up."""
        return sloppy_cost(self.base + self.effort, self.sloppy)

    @property
    def total(self) -> int:
        return max(0, self.own - self.saved) + self.rush


# Every action costs at least 1, so what is no action counts as paid for already.
FREE = Price(1, saved=1)


def price(scene: Scene, id: int, deed: Deed, effort: int = 0, sloppy: bool = False, moves: int = 1) -> Price:
    fighter = scene.fighter(id)
    base = scene.armour(id).inertia * moves if deed is Deed.MOVE else scene.weapon(id).inertia
    saved = fighter.saving.paid if fighter.saving and fighter.saving.deed is deed else 0
    return Price(base, effort, sloppy, fighter.rush, saved)


def plain_price(scene: Scene, id: int, points: int) -> Price:
    """For an action with no Inertie, such as preparing or filling the guard."""
    return Price(points, rush=scene.fighter(id).rush)


def cost_refusals(scene: Scene, id: int, cost: Price) -> Iterator[Message]:
    points = scene.fighter(id).points
    if scene.is_out(id):
        yield say("refusal.out", who=scene.name(id))
    elif cost.total > points:
        yield say("refusal.points", who=scene.name(id), needed=cost.total, points=points)


def pay(draft: Draft, id: int, cost: Price) -> None:
    """Points never go below 0, even when the GM forces the action."""
    fighter, who = draft.get(Fighter, id), Scene(draft).name(id)
    if not cost.saved:
        lose_saving(draft, id)
    if cost.sloppy:
        draft.log("log.sloppy", who=who)
    if cost.rush:
        draft.log("log.rushes", who=who, rank=fighter.points + cost.rush, points=cost.rush)
    left = max(0, fighter.points - cost.total)
    draft.put(fighter.but(points=left, rush=0, saving=None, just_arrived=False))
    draft.edit(Fight, last_tests=(), last_outcome=None)


def may_save_for(fighter: Fighter, cost: Price) -> bool:
    """Only when neither a whole round's points nor those in hand would be enough."""
    return cost.own > fighter.allowance and cost.total > fighter.points > fighter.rush


def saved_after(fighter: Fighter, cost: Price) -> int:
    return cost.saved + spare_points(fighter)


def save_up(draft: Draft, id: int, deed: Deed, cost: Price) -> None:
    fighter, who = draft.get(Fighter, id), Scene(draft).name(id)
    if not may_save_for(fighter, cost):
        draft.refuse(say("refusal.no_saving", who=who))
    paid = saved_after(fighter, cost)
    pay(draft, id, Price(paid, rush=fighter.rush, saved=cost.saved))
    draft.edit(Fighter, id, saving=Saving(deed=deed, paid=paid, last_round=draft.get(Fight).round + 1))
    draft.log("log.saves", who=who, deed=term(deed), paid=paid, cost=cost.own)


def lose_saving(draft: Draft, id: int) -> None:
    if saving := draft.get(Fighter, id).saving:
        draft.log("log.saving_lost", who=Scene(draft).name(id), points=saving.paid)
        draft.edit(Fighter, id, saving=None)
