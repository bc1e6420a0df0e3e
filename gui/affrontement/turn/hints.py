"""One line on what to do next, for a newcomer."""

from gui.text.keys import Shortcut
from gui.text.language import tr
from model.affrontement.rules.turn.turn_preview import preview_turn
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Fighter, Phase, Scene


def _first_exchange(scene: Scene) -> tuple[Fighter, Fighter] | None:
    """As in the demo: someone rushes a shooter who is aiming at an ally."""
    for hero in scene.fighters if scene.turn == 1 else ():
        target = scene.target(hero)
        if hero.announcement.action is Action.ATTACK and target:
            shooter = scene.fighter(target)
            if shooter.announcement.action is Action.SHOOT and scene.target(shooter) not in (None, hero.id):
                return hero, shooter
    return None


def _while_adapting(scene: Scene) -> str:
    if any(fighter.must_roll for fighter in scene.fighters):
        return tr(
            "Press Enter and the app rolls. If your table has real dice, type them in a row (9 8 7 3 1), "
            "or just the total."
        )
    if exchange := _first_exchange(scene):
        hero, shooter = exchange
        names = {"hero": scene.name(hero.id), "shooter": scene.name(shooter.id)}
        if hero.allocation.counters.get(shooter.id, 0) >= 2:
            return tr(
                "{hero} spoils the shot: each counter takes one success away from it. "
                "Press Enter to resolve the turn.",
                **names,
            )
        if shooter in preview_turn(scene).threats(hero):
            return tr(
                "{hero} closes in on {shooter}. To spoil the shot rather than strike, click “Counter” "
                "twice in that row.",
                **names,
            )
    return tr(
        "Spend each fighter’s successes: click the dots, or drag a token to move it. "
        "Then press Enter to resolve."
    )


def hint(scene: Scene) -> str:
    if scene.phase is Phase.ANNOUNCE:
        if exchange := _first_exchange(scene):
            hero, shooter = exchange
            return tr(
                "{shooter} is about to draw and shoot, and {hero} rushes in to stop it. "
                "Each row below is one fighter’s intention: change any, or press Enter.",
                hero=scene.name(hero.id),
                shooter=scene.name(shooter.id),
            )
        if scene.turn == 1:
            return tr(
                "Each row is one fighter’s intention. Change any, or drag a token onto its target, then "
                "press Enter."
            )
        return tr(
            "Last turn’s intentions are kept. "
            "Change them in the rows, or drag a token onto its target, then press Enter."
        )
    if scene.phase is Phase.ADAPT:
        return _while_adapting(scene)
    if scene.phase is Phase.NARRATE:
        return tr(
            "What lands becomes cards, and the first stays face down. Click a fighter to see the sheet. "
            "{undo} undoes anything.",
            undo=Shortcut.UNDO.text,
        )
    return tr(
        "Click a box to mark it, or an Attribute and an Ability to roll. Everything is saved as you go."
    )
