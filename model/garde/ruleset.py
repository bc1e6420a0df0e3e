"""Garde's declaration: all that shared code knows of it."""

from typing import TYPE_CHECKING

from pydantic import JsonValue

from model.core.draft import Draft
from model.core.messages import Message, say
from model.core.state import State
from model.garde.commands.sheet import last_roll
from model.garde.integrity import is_sound
from model.garde.measures import MEASURES
from model.garde.rules import recovery, rounds
from model.garde.rules.action_points import round_points
from model.garde.rules.after_command import settle
from model.garde.rules.damage import inflict_harm
from model.garde.rules.guard import guard_of
from model.garde.rules.wounds import health_of
from model.garde.state.degrees import DEGREES, HIGHEST, degree_name
from model.garde.state.fight import Engagement, Fight, Fighter, FreeRoll
from model.garde.state.gear import Armoury, Score
from model.garde.state.options import OPTIONS, HouseRules
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character, Gauge
from model.garde.state.skills import skill_name
from model.rulesets.autoplay import Autoplay
from model.rulesets.creation import CreationRules
from model.rulesets.registry import Ruleset

if TYPE_CHECKING:
    from model.exchange.contents import Exchange
    from model.player_view.visibility import Disclosure


def _set_up(draft: Draft) -> None:
    draft.put(HouseRules())
    draft.put(Armoury())


def _stage_demo(draft: Draft, language: str) -> None:
    from model.garde.demo import stage

    stage(draft, language)


def _describe(state: State, id: int) -> dict[str, JsonValue]:
    scene = Scene(state)
    character, weapons = scene.character(id), state.get(Armoury).weapons
    return {
        "body": character.body,
        "mind": character.mind,
        "skills": {skill_name(key).fr: value for key, value in sorted(character.skills.items()) if value},
        "analysis_skill": skill_name(character.analysis_skill).fr,
        "guard_skill": skill_name(character.guard_skill).fr,
        "weapons": [weapons[key].name.fr for key in character.weapons],
        "in_hand": scene.weapon(id).name.fr,
        "armour": scene.armour(id).name.fr,
        "experience": character.experience,
        "state": {
            **{gauge: [level for level, _ in sorted(character.marked(gauge))] for gauge in Gauge},
            "wound_malus": health_of(character).wound_malus,
            "die_cap": health_of(character).die_cap,
            "guard": {"full": guard_of(character).full, "damaged": character.guard_damage},
            "out": character.is_out,
        },
        "derived": {
            "boxes": [character.boxes_at(level) for level in DEGREES],
            "action_points": round_points(scene, id),
            "guard_potential": guard_of(character).potential,
            "guard_boxes": guard_of(character).boxes,
        },
    }


def _sum_up(state: State, id: int) -> Message:
    scene = Scene(state)
    character = scene.character(id)
    return say(
        "sheet.summary",
        body=degree_name(character.body),
        mind=degree_name(character.mind),
        points=round_points(scene, id),
        wounds=character.level(Gauge.WOUNDS),
        fatigue=character.level(Gauge.FATIGUE),
        gear=(scene.weapon(id).name.message, scene.armour(id).name.message),
    )


def _creation() -> CreationRules:
    from model.garde.creation.experience import CREATION

    return CREATION


def _autoplay() -> Autoplay:
    from model.garde.autoplay import AUTOPLAY

    return AUTOPLAY


def _exchange() -> "Exchange":
    from model.garde.exchange import EXCHANGE

    return EXCHANGE


def _disclosure() -> "Disclosure":
    from model.garde.player_view import DISCLOSURE

    return DISCLOSURE


RULESET = Ruleset(
    entities=(HouseRules, Armoury, Character, Fight, Fighter, Engagement, FreeRoll),
    options=OPTIONS,
    character=Character,
    scene=Scene,
    begin=lambda draft: draft.put(Fight()),
    renewed=rounds.fresh_copy,
    enlist=rounds.enlist,
    withdraw=rounds.withdraw,
    forget=lambda draft, id: draft.remove(FreeRoll, id),
    displaced=lambda _draft, _id: None,
    harm_scores=tuple((score, HIGHEST) for score in Score),
    measures=MEASURES,
    inflict=inflict_harm,
    rest=recovery.rest,
    last_roll=last_roll,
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
