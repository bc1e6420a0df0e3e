"""The gift Dans l'allonge: a quick roll at Annonce, once a turn, of Astuce + Vigilance at difficulty 7.

A success lifts the penalty for being too close for as many turns as Astuce, this one included.
"""

from model.affrontement.rules.pool import sheet_pool
from model.affrontement.rules.rolling import roll_for
from model.affrontement.state.fight import Composition, Fighter, Scene
from model.affrontement.state.roll import Pool
from model.affrontement.state.traits import Gift, Trait
from model.core.draft import Draft
from model.core.messages import term
from model.dice.sums import terms

POOL = Composition(attribute=Trait.WITS, ability=Trait.ALERTNESS)
HARDER = 1


def pool(scene: Scene, id: int) -> Pool:
    base = sheet_pool(scene, id, POOL)
    return base.but(modifiers=terms((term(Gift.INSIDE_REACH), HARDER)), gifts=[term(Gift.INSIDE_REACH)])


def may_try(scene: Scene, id: int) -> bool:
    return Gift.INSIDE_REACH in scene.character(id).gifts and not scene.fighter(id).tried_inside


def attempt(draft: Draft, id: int, typed: str | None = None) -> None:
    scene = Scene(draft)
    with draft.prelude(id):
        roll = roll_for(draft, id, pool(scene, id), typed)
        draft.edit(Fighter, id, tried_inside=True)
        if roll.successes:
            last = scene.turn + scene.character(id).rating(Trait.WITS) - 1
            draft.edit(Fighter, id, inside_until=last)
            draft.log("log.inside_reach", who=scene.name(id), turn=last)
