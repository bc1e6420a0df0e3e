"""Initiative: one fighter of an exchange may take it, and then rolls with advantage.

They roll and allocate first, and cannot change their allocation once another of the exchange has rolled.
Rows speak in this order: those who hold the initiative, then by rising successes.
"""

from collections.abc import Iterable

from model.affrontement.state.fight import Announcement, Fighter, Phase, Scene
from model.core.messages import Message, say


def _exchange(scene: Scene, id: int) -> list[Fighter]:
    """The other fighters linked to this one by who targets whom."""
    links = [{fighter.id, fighter.announcement.target or fighter.id} for fighter in scene.fighters]
    members = {id}
    while joining := {other for link in links if link & members for other in link} - members:
        members |= joining
    return [fighter for fighter in scene.fighters if fighter.id in members - {id}]


def refusal(scene: Scene, id: int, announcement: Announcement) -> Message | None:
    if not announcement.initiative:
        return None
    others, target = _exchange(scene, id), announcement.target
    if target is not None and scene.in_fight(target):
        others += [scene.fighter(target), *_exchange(scene, target)]
    holder = next((other for other in others if other.id != id and other.announcement.initiative), None)
    return say("refusal.initiative_taken", who=scene.name(holder.id)) if holder else None


def next_to_roll(scene: Scene) -> list[Fighter]:
    """Initiative holders roll first, alone, so that they can allocate before seeing the others' dice."""
    waiting = [fighter for fighter in scene.fighters if fighter.must_roll]
    return [fighter for fighter in waiting if fighter.announcement.initiative] or waiting


def rolling_before(scene: Scene, fighter: Fighter) -> list[Fighter]:
    others = [] if fighter.announcement.initiative else _exchange(scene, fighter.id)
    return [other for other in others if other.announcement.initiative and other.must_roll]


def ready_to_roll(scene: Scene, ids: Iterable[int]) -> list[Fighter]:
    fighters = (scene.fighter(id) for id in dict.fromkeys(ids) if scene.in_fight(id))
    holders = (fighter for fighter in scene.fighters if fighter.announcement.initiative and fighter.must_roll)
    waiting = {
        o.id for holder in holders for o in _exchange(scene, holder.id) if not o.announcement.initiative
    }
    return [fighter for fighter in fighters if fighter.must_roll and fighter.id not in waiting]


def is_locked(scene: Scene, fighter: Fighter) -> bool:
    return fighter.announcement.initiative and any(
        other.roll and not other.announcement.initiative for other in _exchange(scene, fighter.id)
    )


def speaking_rank(fighter: Fighter) -> tuple[bool, int]:
    return not fighter.announcement.initiative, fighter.rolled


def speaking_order(scene: Scene) -> list[Fighter]:
    """Rows keep their places until the last die is in."""
    fighters = scene.fighters
    if scene.phase is Phase.ANNOUNCE or any(fighter.must_roll for fighter in fighters):
        return sorted(fighters, key=lambda f: not f.announcement.initiative or not f.acting)
    return sorted(fighters, key=lambda f: (f.roll is None, speaking_rank(f)))
