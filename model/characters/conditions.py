"""The conditions on offer: the shipped ones and the GM's own."""

from collections.abc import Mapping
from functools import cache

from model.core.conditions import Condition, lasting
from model.core.messages import Message
from model.core.resources import shipped_json
from model.core.state import Entity, State


class KeptCondition(Entity):
    kind = "kept_condition"
    condition: Condition


@cache
def shipped_conditions(rules: str) -> Mapping[str, Condition]:
    """By key. The file gives a harm for each ruleset."""
    entries = shipped_json("conditions.json").items()
    return {key: Condition(**entry | {"harm": entry.get("harm", {}).get(rules)}) for key, entry in entries}


def conditions_on_offer(state: State) -> list[Condition]:
    """The GM's own come first, and stand in for a shipped one of the same name."""
    own = [kept.condition for kept in state.all(KeptCondition)]
    shipped = shipped_conditions(state.rules).values()
    return own + [condition for condition in shipped if not any(c.is_called(condition.name) for c in own)]


def duration_of(condition: Condition) -> Message:
    return lasting(condition.rounds, condition.for_the_fight)
