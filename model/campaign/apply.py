"""The one way to change a campaign."""

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import ValidationError

from model.campaign.group_roll import expire_group_roll
from model.campaign.handout import expire_recap
from model.core.beats import Beat
from model.core.command import Command
from model.core.draft import Draft, UntoldDraft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import Campaign, Entity, Key
from model.maps.encounters import update_encounters
from model.maps.fog import explore
from model.maps.placing import make_room
from model.rulesets.registry import ruleset


@dataclass(frozen=True)
class Outcome:
    state: Campaign
    label: Message
    changes: Mapping[Key, Entity | None]
    beats: tuple[Beat, ...] = ()

    @property
    def lines(self) -> tuple[Message, ...]:
        return tuple(line for beat in self.beats for line in beat.lines)


def _run(draft: Draft, command: Command) -> Message:
    try:
        label = command.run(draft)
    except ValidationError as error:
        field = next((part for part in error.errors()[0]["loc"] if isinstance(part, str)), error.title)
        raise InvalidCommand(say("error.value", field=field)) from error
    ruleset(draft.rules).settle(draft)
    make_room(draft)
    update_encounters(draft)
    expire_recap(draft)
    expire_group_roll(draft)
    explore(draft)
    return label


def apply(state: Campaign, command: Command, *, forced: bool = False) -> Outcome:
    """Pure. Raises `RuleViolation` unless `forced`, and `InvalidCommand` even then."""
    draft = Draft(state, forced, ruleset(state.rules).measures.of)
    label, changes = _run(draft, command), draft.changes()
    overruled = [Beat(lines=(say("log.forced", reason=reason),)) for reason in draft.overruled]
    return Outcome(state.patched(changes), label, changes, (*overruled, *draft.recorder.finished(draft)))


def state_after(state: Campaign, command: Command) -> Campaign:
    _run(draft := UntoldDraft(state), command)
    return state.patched(draft.changes())
