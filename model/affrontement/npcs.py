"""Jouer les PNJ."""

from collections.abc import Collection

from model.affrontement.rules.face_down_gifts import waiting_choice
from model.affrontement.rules.initiative import is_locked, ready_to_roll
from model.affrontement.rules.turn import dealing
from model.affrontement.state.fight import Fighter, Phase, Scene
from model.campaign.autoplay import is_npc
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say, term


def _is_open(scene: Scene, fighter: Fighter) -> bool:
    """What the GM allocated by hand stays, and so does what the initiative has fixed."""
    by_the_gm = fighter.allocation.by_hand and fighter.reason is None
    return fighter.roll is not None and not by_the_gm and not is_locked(scene, fighter)


def npcs_to_play(scene: Scene) -> list[int]:
    """Those who have a choice to make now."""
    npcs = [fighter for fighter in scene.fighters if is_npc(scene.state, fighter.id)]
    if asked := waiting_choice(scene.state):
        return [npc.id for npc in npcs if npc.id == asked.who]
    if scene.phase is Phase.ANNOUNCE and not scene.decided:
        return [npc.id for npc in npcs if scene.is_fit(npc.id)]
    if scene.phase is Phase.ADAPT:
        rolling = {fighter.id for fighter in ready_to_roll(scene, (npc.id for npc in npcs))}
        return [npc.id for npc in npcs if npc.id in rolling or _is_open(scene, npc)]
    return []


def npcs_are_due(scene: Scene) -> bool:
    """When they play by themselves: once in each phase, and after the heroes' dice, so as to parry them."""
    fighters = [scene.fighter(id) for id in npcs_to_play(scene)]
    if waiting_choice(scene.state):
        return bool(fighters)
    if scene.phase is Phase.ANNOUNCE:
        return bool(fighters) and not any(fighter.reason for fighter in fighters)
    heroes = ready_to_roll(scene, (f.id for f in scene.fighters if not is_npc(scene.state, f.id)))
    return not heroes and any(not (fighter.roll and fighter.reason) for fighter in fighters)


def adapt(draft: Draft, ids: Collection[int], aimless: Collection[int] = ()) -> list[int]:
    """Rolls and allocates for those who can, initiative holders first. Says for whom."""
    from model.affrontement.commands.turn import roll_row
    from model.affrontement.tactics.playing import allocate_for

    scene, played = Scene(draft), list[int]()
    for holders in (True, False):
        group = [id for id in ids if scene.fighter(id).announcement.initiative is holders]
        rolling = {fighter.id for fighter in ready_to_roll(scene, group)}
        for id in sorted(rolling):
            roll_row(draft, scene.fighter(id), None)
        if open_rows := [id for id in group if id in rolling or _is_open(scene, scene.fighter(id))]:
            allocate_for(draft, set(open_rows), aimless)
            played += open_rows
    return played


class PlayNpcs(Command):
    """Whatever the non-player characters have to choose at this point of the turn, as one undo step."""

    def run(self, draft: Draft) -> Message:
        from model.affrontement.tactics.giving_up import next_to_give_up
        from model.affrontement.tactics.playing import announce_for

        scene = Scene(draft)
        if not (ids := npcs_to_play(scene)):
            raise InvalidCommand(say("error.no_npc_choice"))
        if waiting_choice(draft):
            while (asked := waiting_choice(draft)) and is_npc(draft, asked.who):
                dealing.choose(draft, asked.lay_down)
                dealing.work_through(draft, app_draws=not scene.rules.real_cards)
            return say("step.play_npcs")
        if scene.phase is Phase.ANNOUNCE:
            while leaving := next_to_give_up(scene):
                leaving.run(draft)
            announce_for(draft, ids := npcs_to_play(scene))
        else:
            ids = adapt(draft, [fighter.id for fighter in scene.fighters if is_npc(draft, fighter.id)])
        for fighter in map(scene.fighter, ids):
            if fighter.reason:
                deed = term(fighter.announcement.action)
                with draft.prelude(fighter.id):
                    draft.log("log.npc_choice", who=scene.name(fighter.id), deed=deed, reason=fighter.reason)
        return say("step.play_npcs")
