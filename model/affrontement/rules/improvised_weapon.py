"""Arme improvisée: with Astuce, a fighter hits with or throws whatever is at hand.

It is at +2 difficulty, unless they have the gift Armes improvisées. A throw has two range bands of 5 m.
It deals Blessures, unless a house rule says otherwise.
"""

from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Scene
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Gift

ACTIONS = (Action.IMPROVISE, Action.THROW)
PENALTY = 2
BAND = 5
LONGEST_THROW = 2 * BAND


def is_penalised(character: Character, action: Action) -> bool:
    return action in ACTIONS and Gift.IMPROVISER not in character.gifts


def wounds(scene: Scene, action: Action) -> bool:
    return action in ACTIONS and scene.rules.wits_wound
