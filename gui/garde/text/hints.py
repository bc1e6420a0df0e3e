"""One line on what to do next, for a newcomer."""

from gui.text.language import tr
from model.garde.commands import legal_actions
from model.garde.rules.order import whose_turn
from model.garde.rules.reach import likely_target
from model.garde.state.fight import Deed, PendingHit, PendingRoll, Phase
from model.garde.state.options import Way
from model.garde.state.scene import Scene


def _while_waiting(scene: Scene, waiting: PendingRoll | PendingHit) -> str:
    if isinstance(waiting, PendingHit):
        return tr(
            "A hit! The margin is already spread for the best, on the right. "
            "Click the boxes to spread it otherwise, then press Enter."
        )
    if waiting.tests[0].way is Way.OWN:
        return tr("Roll your own way, type the margin on the right, and press Enter.")
    if waiting.deed is Deed.EXCHANGE:
        return tr(
            "Both roll their weapon’s skill, and the difference adds to the running margin. "
            "Press Enter, or type each roll."
        )
    if legal_actions.may_engage(scene, waiting):
        return tr(
            "{who} has enough points to counter-attack. "
            "On the right, engage or roll: Enter takes the highlighted one.",
            who=scene.name(waiting.target),
        )
    if waiting.tests[0].way is Way.TWO_DICE:
        return tr(
            "Press Enter and the app rolls. With real dice, type both on the right (5 3), or their sum."
        )
    return tr(
        "Press Enter and the app rolls. With real dice, type them on the right (6 5 4 2 1), or just the "
        "successes."
    )


def hint(scene: Scene) -> str:
    if scene.phase is Phase.OPENING:
        return tr(
            "Each fighter puts action points into the guard, and acts with the rest. "
            "The app has proposed a share: press Enter."
        )
    if scene.phase is not Phase.PLAY:
        return tr("Click a box to mark it, or a skill to make a test. Everything is saved as you go.")
    if scene.waiting:
        return _while_waiting(scene, scene.waiting)
    if (id := whose_turn(scene)) is None:
        return tr("The round is over. Points are renewed in the next, and guards stay as they are.")
    if scene.engagement(id):
        return tr(
            "Two engaged fighters can only oppose each other. "
            "When either stops following, the leader hits with the margin."
        )
    rushing = any(legal_actions.cut_in(scene, fighter.id) for fighter in scene.fighters)
    target = likely_target(scene, id)
    if target and not legal_actions.attack(scene, id, target).refusal:
        first = tr(
            "{who} has the most free points, and acts. "
            "Drag the token onto an enemy to attack, or press Enter for the app’s advice.",
            who=scene.name(id),
        )
    else:
        first = tr(
            "{who} acts, but cannot strike right now. "
            "Pick another action, or press Enter for the highlighted one.",
            who=scene.name(id),
        )
    return f"{first} {tr('A badge on the track lets someone rush in first.')}" if rushing else first
