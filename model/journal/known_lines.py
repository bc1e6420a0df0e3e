"""The lines of the log that the players' journal may hold. Any other stays out."""

from collections.abc import Collection

from model.core.messages import Message, say
from model.core.state import BaseCharacter, Campaign, Side, State
from model.fight.scene import BaseFighter
from model.player_view.filtering import outlook

_TOLD = ("log.handout", "log.told", "log.scene_told")
_OF_THE_PARTY = ("log.rest", "log.rest_heals", "log.granted")


def heroes_of(state: State) -> dict[int, str]:
    return {one.id: one.name for one in state.all(BaseCharacter) if one.side == state.heroes}


def _about(line: Message, names: Collection[str]) -> Message | None:
    """The same line, of only those among the ones that it lists."""
    listed = line.args["who"]
    kept = tuple(name for name in listed if name in names) if isinstance(listed, tuple) else ()
    return line.but(args={**line.args, "who": kept}) if kept else None


def _of_the_fight(state: Campaign, line: Message) -> Message | None:
    if line.key == "log.won" and line.args["side"] != state.get(Side, state.heroes).name:
        return say("log.ended", side="", turns=line.args["turns"])
    if line.key == "log.started":
        known = outlook(state).state
        return say(line.key, who=tuple(known.get(BaseCharacter, f.id).name for f in known.all(BaseFighter)))
    return line


def known_line(state: Campaign, line: Message, watching: bool) -> Message | None:
    """`watching` is whether their screen is on the fight's map."""
    key, args = line.key, line.args
    if key in _TOLD:
        return line
    if key in ("log.turn", "log.started", "log.won", "log.ended"):
        return _of_the_fight(state, line) if watching else None
    if key in _OF_THE_PARTY:
        return _about(line, heroes_of(state).values())
    if key == "log.condition":
        seen = outlook(state).state.all(BaseCharacter)
        showing = {one.name for one in seen for c in one.conditions if c.name.message == args["condition"]}
        return _about(line, showing)
    if key in ("log.uses", "log.uses_noted") and args["who"] in heroes_of(state).values():
        return say("log.uses", who=args["who"], item=args["item"])
    if (
        key == "log.takes"
        and args["who"] in (party := heroes_of(state).values())
        and args["source"] not in party
    ):
        return say("log.finds", who=args["who"], things=args["things"])
    return None
