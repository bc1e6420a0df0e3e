"""Whose choice it is, and what they choose."""

from collections.abc import Callable

from model.core.messages import say
from model.garde.actions import engage_refusals
from model.garde.commands.engage import Oppose
from model.garde.commands.resolve import SpreadForTheBest
from model.garde.damage import Victim, best_blow
from model.garde.fight import Deed, Engagement, Spread, Trial
from model.garde.scene import Scene
from model.garde.tactics.answers import engage_choice, follow_choice, rush_choice
from model.garde.tactics.figures import Choice
from model.garde.tactics.guarding import opening_choice
from model.garde.tactics.survey import Survey
from model.garde.tactics.turns import turn_choice

# Whether the app chooses for this fighter.
Plays = Callable[[int], bool]


def undecided(scene: Scene, plays: Plays) -> list[int]:
    """Those whose opening guard the GM has not set."""
    return [id for id in scene.standing() if scene.fighter(id).guard_points is None and plays(id)]


def opening_choices(scene: Scene, plays: Plays) -> list[Choice]:
    survey = Survey(scene)
    return [opening_choice(survey, id) for id in undecided(scene, plays)]


def may_engage(scene: Scene, trial: Trial) -> bool:
    if trial.deed is Deed.EXCHANGE or scene.fighter(trial.target).points < scene.weapon(trial.target).inertia:
        return False
    return not any(engage_refusals(scene, trial))


def _spread_choice(scene: Scene, spread: Spread) -> Choice:
    victim = Victim.of(scene.character(spread.target), scene.armour(spread.target), scene.rules)
    blow = best_blow(victim, spread.base.figures, spread.margin)
    reason = say("why.finishes" if blow.plight.out else "why.weakens" if blow.harm else "why.glances")
    return Choice(spread.actor, SpreadForTheBest(), reason if spread.margin else say("why.bare_hit"))


def _engaged_choice(scene: Scene, engagement: Engagement, actor: int, plays: Plays) -> Choice | None:
    """An exchange costs both, so it is declared only if the app plays both."""
    survey = Survey(scene)
    choices = [
        follow_choice(survey, engagement, id) for id in (actor, engagement.opponent(actor)) if plays(id)
    ]
    if acting := next((choice for choice in reversed(choices) if choice.command), None):
        return acting
    if len(choices) == 2:
        return choices[0]._replace(command=Oppose(fighter=actor))
    return choices[0] if choices else None


def next_choice(scene: Scene, plays: Plays) -> Choice | None:
    """During a round. None if it is for the table to go on."""
    if isinstance(waiting := scene.waiting, Spread):
        return _spread_choice(scene, waiting) if plays(waiting.actor) else None
    if waiting:
        answers = plays(waiting.target) and may_engage(scene, waiting)
        return engage_choice(Survey(scene), waiting) if answers else None
    if (actor := scene.actor) is None:
        return None
    if engagement := scene.engagement(actor):
        return _engaged_choice(scene, engagement, actor, plays)
    survey = Survey(scene)
    return rush_choice(survey, actor, plays) or (turn_choice(survey, actor) if plays(actor) else None)
