"""The one way to change a campaign."""

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import ValidationError

from model.campaign.group_roll import expire_group_roll
from model.core.command import Command
from model.core.cues import Cue
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import Campaign, Entity, Key
from model.maps.encounters import update_encounters
from model.maps.fog import explore
from model.rulesets.registry import ruleset


@dataclass(frozen=True)
class Outcome:
    state: Campaign
    label: Message
    changes: Mapping[Key, Entity | None]
    lines: tuple[Message, ...] = ()
    cues: tuple[Cue, ...] = ()


def apply(state: Campaign, command: Command, *, forced: bool = False) -> Outcome:
    """Pure. Raises `RuleViolation` unless `forced`, and `InvalidCommand` even then."""
    draft = Draft(state, forced)
    try:
        label = command.run(draft)
    except ValidationError as error:
        field = next((part for part in error.errors()[0]["loc"] if isinstance(part, str)), error.title)
        raise InvalidCommand(say("error.value", field=field)) from error
    ruleset(state.rules).settle(draft)
    update_encounters(draft)
    expire_group_roll(draft)
    explore(draft)
    changes = draft.changes()
    overruled = [say("log.forced", reason=reason) for reason in draft.overruled]
    return Outcome(state.patched(changes), label, changes, (*overruled, *draft.lines), tuple(draft.cues))
