"""Perturber: a Social action on someone in sight. Each success that lands deals a Perturbation.

No armour stops it, and a house rule limits it to one card. Someone insensible ignores it, and cannot be
moved from afar either.
"""

from model.affrontement.rules.card_effects import deal_cards
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Pile
from model.affrontement.state.fight import Scene
from model.affrontement.state.pending_draws import Disturbing
from model.affrontement.state.sheet import Character, RuleState
from model.core.draft import Draft
from model.core.messages import Message, say


def is_ignored(action: Action, target: Character) -> bool:
    return action in (Action.DISTURB, Action.LURE) and RuleState.INSENSIBLE in target.states


def miss(action: Action, target: Character) -> Message | None:
    return say("miss.insensible", who=target.name) if is_ignored(action, target) else None


def land(draft: Draft, step: Disturbing) -> None:
    deal_cards(draft, step, Pile.DISTURBANCES, 1 if Scene(draft).rules.one_disturbance else step.hits)
