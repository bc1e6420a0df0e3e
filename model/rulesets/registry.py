"""A ruleset's one declaration, and the registry through which shared code finds it."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from pydantic import JsonValue

from model.core.conditions import Harm
from model.core.draft import Draft
from model.core.messages import GameTerm, InvalidCommand, Message, Name, say
from model.core.options import Option
from model.core.state import BaseCharacter, Campaign, Entity, State
from model.fight.measures import Measures
from model.fight.scene import BaseScene
from model.rulesets.autoplay import Autoplay
from model.rulesets.creation import CreationRules

if TYPE_CHECKING:
    from model.exchange.contents import Exchange
    from model.player_view.visibility import Disclosure

# The name of each ruleset, which is also its package, and the title of its demo.
DEMO_TITLES = {
    "affrontement": Name(fr="L’abordage", en="The Boarding"),
    "garde": Name(fr="Le guet-apens", en="The Ambush"),
}
RULESETS = tuple(DEMO_TITLES)


class Ruleset(NamedTuple):
    entities: tuple[type[Entity], ...]
    options: tuple[Option, ...]
    character: type[BaseCharacter]
    scene: Callable[[State], BaseScene]
    measures: Measures
    # Opens a fight, with nobody in it yet.
    begin: Callable[[Draft], object]
    # A character as new, to be copied; into the fight; out of it; and about to be deleted.
    renewed: Callable[[Draft, int], BaseCharacter]
    enlist: Callable[[Draft, int], None]
    withdraw: Callable[[Draft, int], None]
    forget: Callable[[Draft, int], None]
    # After the GM's hand moved a token.
    displaced: Callable[[Draft, int], None]
    # Harm from no weapon: its scores with the most that each may be, and what it does.
    harm_scores: tuple[tuple[GameTerm, int], ...]
    inflict: Callable[[Draft, int, Harm], None]
    # Gives back what a rest does and repairs the gear. The flag heals every wound too.
    rest: Callable[[Draft, int, bool], None]
    # The result of a character's last roll from the sheet.
    last_roll: Callable[[State, int], Message]
    # Adds what an empty campaign needs.
    set_up: Callable[[Draft], None]
    # Fills an empty campaign with a fight ready to play, in the given language.
    stage_demo: Callable[[Draft, str], None]
    # Runs after every command, to draw its consequences.
    settle: Callable[[Draft], None]
    # One character for `show`, as JSON and as a line of text.
    describe: Callable[[State, int], dict[str, JsonValue]]
    sum_up: Callable[[State, int], Message]
    # Whether a stored entity names only what exists, and has sane counts.
    is_sound: Callable[[Campaign, Entity], bool]
    # The parts that opening a campaign does not need. Each is imported when it is first asked for.
    creation: Callable[[], CreationRules]
    autoplay: Callable[[], Autoplay]
    exchange: Callable[[], "Exchange"]
    disclosure: Callable[[], "Disclosure"]


@cache
def ruleset(name: str) -> Ruleset:
    if name not in RULESETS:
        raise InvalidCommand(say("error.ruleset", rules=name))
    found: Ruleset = import_module(f"model.{name}.ruleset").RULESET
    return found
