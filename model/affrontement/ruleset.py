"""Affrontement's declaration: all that shared code knows of it."""

from typing import TYPE_CHECKING

from pydantic import JsonValue

from model.affrontement.after_command import settle
from model.affrontement.integrity import is_sound
from model.affrontement.measures import MEASURES
from model.affrontement.rules import blows, recovery
from model.affrontement.rules.defence import defence_deck
from model.affrontement.rules.rolling import result_of
from model.affrontement.rules.turn import join_leave
from model.affrontement.state.backgrounds import Background
from model.affrontement.state.cards import HELD_PILES, Decks, Pile, full_decks
from model.affrontement.state.fight import Fight, Fighter, FreeRoll, Scene
from model.affrontement.state.gear import Armoury, Slot
from model.affrontement.state.options import OPTIONS, HouseRules
from model.affrontement.state.pending_draws import PendingDraws
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import ABILITIES, ATTRIBUTES
from model.core.draft import Draft
from model.core.messages import Message, say
from model.core.state import State
from model.rulesets.autoplay import Autoplay
from model.rulesets.creation import CreationRules
from model.rulesets.registry import Ruleset

if TYPE_CHECKING:
    from model.exchange.contents import Exchange
    from model.player_view.visibility import Disclosure


def _set_up(draft: Draft) -> None:
    for entity in (HouseRules(), full_decks(), PendingDraws(), Armoury()):
        draft.put(entity)


def _stage_demo(draft: Draft, language: str) -> None:
    from model.affrontement.demo import stage

    stage(draft, language)


def _describe(state: State, id: int) -> dict[str, JsonValue]:
    scene = Scene(state)
    character, defence = scene.character(id), defence_deck(scene, id)
    return {
        "attributes": {trait: character.rating(trait) for trait in ATTRIBUTES},
        "abilities": {trait: character.rating(trait) for trait in ABILITIES if character.rating(trait)},
        "specialities": {trait: character.specialities[trait] for trait in sorted(character.specialities)},
        "further_specialities": [[trait, name] for trait, name in character.further_specialities],
        "willpower": character.max_willpower,
        "gifts": [*sorted(character.gifts), *(gift.name for gift in character.noted_gifts)],
        "backgrounds": {kind: level for kind in Background if (level := character.background(kind))},
        "weakness": character.weakness,
        "experience": character.experience,
        "weapons": [arm.gear.name.fr for arm in character.arms],
        "protections": [piece.gear.name.fr for slot in sorted(Slot) for piece in character.wearing(slot)],
        "state": {
            "endurance": character.endurance,
            "willpower": character.willpower,
            **{pile: [card.shown for card in character.held(pile)] for pile in HELD_PILES},
            "conditions": [*sorted(character.states)],
            "out": scene.is_out(id),
        },
        "derived": {
            "vitality": character.vitality,
            "endurance": character.max_endurance,
            "defence": {"opening": defence.opening, "protection": defence.protection, "wear": defence.wear},
        },
    }


def _sum_up(state: State, id: int) -> Message:
    character = state.get(Character, id)
    return say(
        "sheet.summary",
        wounds=character.count(Pile.WOUNDS),
        vitality=character.vitality,
        endurance=character.endurance,
        willpower=character.willpower,
        gear=character.gear_names or say("nothing"),
    )


def _creation() -> CreationRules:
    from model.affrontement.creation.declaration import CREATION

    return CREATION


def _autoplay() -> Autoplay:
    from model.affrontement.autoplay import AUTOPLAY

    return AUTOPLAY


def _exchange() -> "Exchange":
    from model.affrontement.exchange import EXCHANGE

    return EXCHANGE


def _disclosure() -> "Disclosure":
    from model.affrontement.player_view import DISCLOSURE

    return DISCLOSURE


RULESET = Ruleset(
    entities=(HouseRules, Decks, PendingDraws, Armoury, Character, Fight, Fighter, FreeRoll),
    options=OPTIONS,
    character=Character,
    scene=Scene,
    begin=join_leave.begin,
    renewed=join_leave.renewed,
    enlist=join_leave.enlist,
    withdraw=join_leave.stand_down,
    forget=join_leave.forget,
    displaced=join_leave.displaced,
    harm_scores=((Pile.WOUNDS, 8), (Pile.DISTURBANCES, 8)),
    measures=MEASURES,
    inflict=blows.inflict,
    rest=recovery.rest,
    last_roll=lambda state, id: result_of(state.get(FreeRoll, id).roll),
    set_up=_set_up,
    stage_demo=_stage_demo,
    settle=settle,
    describe=_describe,
    sum_up=_sum_up,
    is_sound=is_sound,
    creation=_creation,
    autoplay=_autoplay,
    exchange=_exchange,
    disclosure=_disclosure,
)
