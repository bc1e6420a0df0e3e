"""Garde's part of what the players see."""

from model.core.draft import Draft
from model.core.messages import Message, say, term
from model.garde.rules.damage import mark_term
from model.garde.rules.dice import capped, dice_count, is_success, score_of
from model.garde.rules.guard import guard_of
from model.garde.rules.movement import metres_allowed
from model.garde.rules.order import by_rank, is_in_order, whose_turn
from model.garde.rules.rounds import interrupt
from model.garde.rules.wielding import on_the_ground
from model.garde.state.degrees import HIGHEST
from model.garde.state.fight import Engagement, Fight, PendingRoll, Phase, Test
from model.garde.state.options import Way
from model.garde.state.scene import Scene
from model.garde.state.sheet import Gauge
from model.garde.state.skills import skill_term
from model.player_view.view import Line, Play, SeenDie, Showing
from model.player_view.visibility import Disclosure, Visibility

_TOLD_AS_THEY_ARE = {
    "log.feint_fails",
    "log.feint_works",
    "log.leads",
    "log.broken_hit",
    "log.broken_level",
    "log.harmed",
    "log.unharmed",
    "log.level",
}


def _untie(draft: Draft, id: int) -> None:
    """Removes from the players' copy of the state what would give away this unseen fighter."""
    scene = Scene(draft)
    if not scene.fighting or not scene.in_fight(id):
        return
    interrupt(draft, id)
    # An outcome holds names, and two fighters may share one.
    if any(id in (test.who, scene.fighter(test.who).target) for test in scene.fight.last_tests):
        draft.edit(Fight, last_outcome=None)


def _last_test(scene: Scene, id: int) -> Test | None:
    if not scene.fighting:
        return None
    tests = scene.waiting.tests if isinstance(scene.waiting, PendingRoll) else scene.fight.last_tests
    return next((test for test in tests if test.who == id and test.margin is not None), None)


def _dice(test: Test) -> tuple[SeenDie, ...]:
    """A lone die is not coloured by its margin, which is told with the outcome if at all."""
    dice = (
        SeenDie(
            capped(test, face),
            int(test.way is not Way.ONE_DIE and is_success(test, face)),
            added=n >= dice_count(test),
        )
        for n, face in enumerate(test.faces)
    )
    return tuple(sorted(dice, key=lambda die: (die.added, -die.face)))


def _result(test: Test) -> Message:
    """A lone die's total is told without what it had to reach, which would give the Garde away."""
    score = score_of(test)
    return say("players.total", count=score.args["count"]) if test.way is Way.ONE_DIE else score


def _showing(visibility: Visibility, id: int) -> Showing:
    scene, hero = Scene(visibility.state), visibility.is_hero(id)
    character, weapon, test = scene.character(id), scene.weapon(id), _last_test(scene, id)
    known, appraised = hero or character.appraised, character.appraised and not hero
    fighter = scene.fighter(id) if scene.phase is Phase.PLAY and scene.in_fight(id) else None
    badges = {
        "warning": known and guard_of(character).is_broken,
        "swords": scene.engagement(id),
        "aim": fighter and fighter.prepared,
        "charge": fighter and fighter.rush,
    }
    levels = {gauge: level for gauge in Gauge if (level := character.level(gauge))}
    notes = [mark_term(gauge, level) for gauge, level in levels.items()]
    if known and fighter and not character.is_out:
        notes.insert(0, say("players.guard", guard=guard_of(character).level))
    traits = (
        (say("term.body"), character.body),
        (say("term.mind"), character.mind),
        (skill_term(weapon.skill), character.skill(weapon.skill)),
    )
    return Showing(
        harm=max(levels.values(), default=0) / HIGHEST,
        badges=tuple(badge for badge, shown in badges.items() if shown),
        idle=fighter is not None and not is_in_order(fighter) and id != whose_turn(scene),
        figure=say("players.points", count=fighter.points) if fighter and known else None,
        notes=tuple(notes),
        dice=_dice(test) if test and known else (),
        result=_result(test) if test else None,
        traits=traits if appraised else (),
        gear=(weapon.name.message, scene.armour(id).name.message) if appraised else (),
    )


def _news(scene: Scene) -> Message | None:
    """The action under way or its outcome, if it names only fighters in sight. It never gives the Garde."""
    if isinstance(roll := scene.waiting, PendingRoll):
        who, target = scene.name(roll.actor), scene.name(roll.target)
        return say("players.tries", who=who, deed=term(roll.deed), target=target)
    outcome, names = scene.fight.last_outcome, {scene.name(fighter.id) for fighter in scene.fighters}
    if outcome is None or any(
        outcome.args[role] not in names for role in ("who", "target") if role in outcome.args
    ):
        return None
    told = outcome.args
    if outcome.key == "log.hits":
        return say("players.hits", who=told["who"], target=told["target"], margin=told["margin"])
    if outcome.key == "log.misses":
        return say("players.misses", who=told["who"], target=told["target"])
    return outcome if outcome.key in _TOLD_AS_THEY_ARE else None


def _play(visibility: Visibility) -> Play:
    scene = Scene(visibility.state)
    if scene.phase is None or not scene.fighting:
        return Play(title=term(scene.phase) if scene.phase else None)
    actor, waiting, playing = whose_turn(scene), scene.waiting, scene.phase is Phase.PLAY
    metres = metres_allowed(scene, actor) if actor and visibility.is_hero(actor) else 0
    ranked = sorted(by_rank(scene), key=lambda f: not is_in_order(f)) if playing else scene.fighters
    engagements = (Line(*engagement.pair, locked=True) for engagement in scene.state.all(Engagement))
    return Play(
        title=say("log.turn", turn=scene.fight.round) if playing else term(scene.phase),
        news=_news(scene),
        order=tuple(fighter.id for fighter in ranked),
        actor=actor,
        lines=(*engagements, *([Line(waiting.actor, waiting.target)] if waiting else [])),
        reachable=visibility.reachable(scene, actor, metres) if actor else frozenset(),
        litter=visibility.in_sight(
            thing.square for thing in on_the_ground(scene) if scene.in_fight(thing.owner)
        ),
    )


DISCLOSURE = Disclosure(showing=_showing, play=_play, untie=_untie)
