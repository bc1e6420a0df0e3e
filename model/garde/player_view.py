"""Garde's part of what the players see."""

from model.core.draft import Draft
from model.core.messages import Message, say, term
from model.dice.shown import ShownDie
from model.garde.commands.legal_actions import may_engage
from model.garde.rules.dice import POOLS, capped, dice_count, is_success, score_of
from model.garde.rules.guard import guard_of
from model.garde.rules.movement import metres_allowed
from model.garde.rules.order import by_rank, is_in_order, whose_turn
from model.garde.rules.rounds import interrupt
from model.garde.rules.wielding import on_the_ground
from model.garde.state.fight import Engagement, PendingRoll, Phase, Test
from model.garde.state.options import Way
from model.garde.state.scene import Scene
from model.garde.state.skills import skill_term
from model.player_view.view import Line, Play, Showing
from model.player_view.visibility import Disclosure, Visibility


def _untie(draft: Draft, id: int) -> None:
    """Removes from the players' copy of the state what would give away this unseen fighter."""
    scene = Scene(draft)
    if not scene.fighting or not scene.in_fight(id):
        return
    interrupt(draft, id)


def _last_test(scene: Scene, id: int) -> Test | None:
    if not scene.fighting:
        return None
    tests = scene.waiting.tests if isinstance(scene.waiting, PendingRoll) else scene.fight.last_tests
    return next((test for test in tests if test.who == id and test.margin is not None), None)


def _dice(test: Test) -> tuple[ShownDie, ...]:
    """Dice that are added up are not coloured by their margin, which is told with the outcome if at all."""
    dice = (
        ShownDie(
            capped(test, face),
            int(test.way in POOLS and is_success(test, face)),
            added=n >= dice_count(test),
        )
        for n, face in enumerate(test.faces)
    )
    return tuple(sorted(dice, key=lambda die: (die.added, -die.face)))


def _result(test: Test) -> Message:
    """A lone die's total is told without what it had to reach, which would give the Garde away."""
    score = score_of(test)
    return say("players.total", count=score.args["count"]) if test.way is Way.ONE_DIE else score


def _prompt(scene: Scene, id: int) -> Message | None:
    waiting = scene.waiting
    if isinstance(waiting, PendingRoll):
        if test := next((test for test in waiting.tests if test.who == id and test.margin is None), None):
            if test.way in POOLS:
                return say("players.roll", dice=dice_count(test))
            return say("players.add_up", dice=dice_count(test), bonus=test.bonus)
        return say("players.may_engage") if waiting.target == id and may_engage(scene, waiting) else None
    if waiting:
        return say("players.spread", margin=waiting.margin) if waiting.actor == id else None
    return say("players.your_turn", rank=scene.fighter(id).rank) if whose_turn(scene) == id else None


def _showing(visibility: Visibility, id: int) -> Showing:
    scene, hero = Scene(visibility.state), visibility.is_hero(id)
    character, weapon, test = scene.character(id), scene.weapon(id), _last_test(scene, id)
    known, appraised = hero or character.appraised, character.appraised and not hero
    fighter = scene.fighter(id) if scene.phase is Phase.PLAY and scene.in_fight(id) else None
    badges = {
        "warning": known and guard_of(character).is_broken,
        "swords": scene.engagement(id),
        "star": fighter and fighter.prepared,
        "charge": fighter and fighter.rush,
    }
    resources = (say("players.guard", guard=guard_of(character).level),) if known else ()
    traits = (
        (say("term.body"), character.body),
        (say("term.mind"), character.mind),
        (skill_term(weapon.skill), character.skill(weapon.skill)),
    )
    return Showing(
        resources=(*resources, say("players.points", count=fighter.points)) if fighter and known else (),
        prompt=_prompt(scene, id) if fighter and hero else None,
        badges=tuple(badge for badge, shown in badges.items() if shown),
        idle=fighter is not None and not is_in_order(fighter) and id != whose_turn(scene),
        dice=_dice(test) if test and known else (),
        result=_result(test) if test else None,
        traits=traits if appraised else (),
        gear=(weapon.name.message, scene.armour(id).name.message) if appraised else (),
    )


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
        order=tuple(fighter.id for fighter in ranked),
        actor=actor,
        lines=(*engagements, *([Line(waiting.actor, waiting.target)] if waiting else [])),
        reachable=visibility.reachable(scene, actor, metres) if actor else frozenset(),
        litter=visibility.in_sight(
            thing.square for thing in on_the_ground(scene) if scene.in_fight(thing.owner)
        ),
    )


DISCLOSURE = Disclosure(showing=_showing, play=_play, untie=_untie)
