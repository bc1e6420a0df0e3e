"""Replays, and what the players are later told of a fight."""

from contextlib import suppress
from itertools import product

import pytest

from model import Session, create_campaign, new_campaign
from model.affrontement.commands.turn import EndFight
from model.board.board import Board, Token, board_of
from model.campaign.apply import apply
from model.campaign.autoplay import next_command
from model.campaign.commands import Describe, Narrate, Retract
from model.campaign.handout import Handout
from model.campaign.handout_commands import ShowHandout, ShowRecap
from model.characters.belongings import AddItem, UseItem
from model.characters.condition_commands import GiveCondition
from model.characters.joining import Leave
from model.characters.recovery import Rest
from model.core.command import Command
from model.core.conditions import Condition, Harm
from model.core.messages import InvalidCommand, Name, say
from model.core.state import BaseCharacter, Fate
from model.fight.scene import BaseFighter
from model.garde.commands import fight as garde_fight
from model.journal.chapters import chapters_of
from model.journal.known_lines import heroes_of
from model.journal.recap import last_evening
from model.journal.replay import Replay
from model.maps.catalogue import DeleteMap, NewMap, ShowToPlayers
from model.maps.editing import SetFog
from model.maps.fog import Veil
from model.maps.token_commands import HideTokens
from model.player_view.filtering import player_view
from model.rulesets.registry import RULESETS, ruleset
from model.storage.session import LONGEST_PAGE
from tests.support.affrontement import random_play
from tests.support.files.campaign_file import execute
from tests.support.garde import random_play as garde_play

CANARY = "Zzyzx"


def replay_of(session, for_players):
    [*_, fight] = (chapter for chapter in chapters_of(session.steps()) if chapter.can_be_replayed)
    return Replay(fight, session.state.rules, session.picture, for_players)


def last_view(session, for_players):
    replay = replay_of(session, for_players)
    return replay.view(replay.moments[-1])


def places_and_gauges(fighters):
    return {f.id: (f.square, f.facing, {k: n for k, n in f.readings.items() if n}) for f in fighters}


def fight_on(session, commands=10_000):
    while commands and (command := next_command(session.state)):
        session.submit(command)
        commands -= 1


def demo(tmp_path, rules, seed=1):
    create_campaign(path := tmp_path / "game.escarmouche", new_campaign(rules, demo=True, seed=seed))
    return Session(path)


@pytest.mark.parametrize(("rules", "seed"), list(product(RULESETS, range(4))))
def test_a_replay_ends_where_the_fight_stands_and_shows_the_players_only_what_they_saw(tmp_path, rules, seed):
    games, system, compared = garde_play if rules == "garde" else random_play, ruleset(rules), 0
    start = games.opening_state(seed)
    start = apply(start, SetFog(veil=list(Veil)[seed % 3], sight_metres=4)).state
    start = apply(start, HideTokens(characters=[start.all(Token)[-1].id])).state
    create_campaign(path := tmp_path / "game.escarmouche", start)
    with Session(path) as session:
        for number, (_, command, *_) in enumerate(random_play.play(start, seed, 120, gm=games.Whim)):
            session.submit(command)
            if number % 7 == 3:
                session.undo()
                session.redo()
            state, scene = session.state, system.scene(session.state)
            if number % 10 < 9 or not scene.fighting:
                continue
            whole, known = (places_and_gauges(last_view(session, who).fighters) for who in (False, True))
            for id in (f.id for f in state.all(BaseFighter) if scene.square(f.id)):
                token, readings = state.get(Token, id), system.measures.of(state, id)
                assert whole[id] == (token.square, token.facing, {k: n for k, n in readings.items() if n})
            live = player_view(state)
            assert known.items() <= places_and_gauges(live.fighters).items() if known else True
            assert last_view(session, True).terrain == live.terrain
            compared += 1
    assert compared >= 2


@pytest.mark.parametrize(("rules", "seed"), list(product(RULESETS, range(3))))
def test_the_players_replay_recap_and_journal_hold_no_secret(tmp_path, rules, seed):
    with demo(tmp_path, rules, seed) as session:
        hero, *_, other, lurker = (one.id for one in session.state.all(BaseCharacter))
        curse = Condition(name=Name(fr=CANARY, en=CANARY), modifier=-1, rounds=2, secret=True)
        curse = curse.but(harm=Harm(scores={ruleset(rules).harm_scores[0][0]: 1}))
        for command in (
            HideTokens(characters=[lurker]),
            Describe(character=lurker, name=CANARY),
            GiveCondition(characters=[hero, other], condition=curse),
            Narrate(text=f"{CANARY} is the traitor"),
            Narrate(text="The tide rises", told=True),
            AddItem(holder=other, text=f"{CANARY}’s key"),
            AddItem(holder=hero, text=f"potion: brewed by {CANARY}"),
            UseItem(holder=hero, place=0),
            GiveCondition(characters=[other, lurker], condition=Condition(name=Name(fr="Ivre", en="Drunk"))),
            Rest(characters=[lurker]),
            Narrate(text=f"{CANARY} slipped out", told=True),
            Retract(text=f"{CANARY} slipped out"),
        ):
            session.submit(command)
        while command := next_command(session.state):
            if not getattr(apply(session.state, command).state.find(Token, lurker), "hidden", True):
                break  # from here on, they know
            session.submit(command)
        session.submit(Narrate(text=f"# {CANARY}"))
        told = {}
        for players in (False, True):
            chapters, replay = chapters_of(session.steps(), players), replay_of(session, players)
            moments = [(replay.view(m), m.title, m.whole, m.new, m.coming) for m in replay.moments]
            told[players] = repr([(c.title, c.passages) for c in chapters]), repr(moments)
        recap = last_evening(session.state, chapters)
    assert [CANARY in text for text in (*told[False], *told[True], repr(recap))] == [True, True] + [False] * 3
    assert recap.words == ["The tide rises"]
    assert ["Drunk" in told[True][0], "potion" in told[True][0]] == [True, True]


@pytest.mark.parametrize("rules", RULESETS)
def test_a_fight_is_replayed_after_its_undo_steps_and_its_map_are_gone(tmp_path, rules):
    with demo(tmp_path, rules) as session:
        fight_on(session)
        replay = replay_of(session, False)
        views = [replay.view(moment) for moment in replay.moments]
        first = board_of(session.state).id
        ending = [EndFight()] if rules == "affrontement" else [garde_fight.EndFight()]
        for command in (*ending, NewMap(name="Elsewhere", width=9, height=9), DeleteMap(map=first)):
            with suppress(InvalidCommand):  # the fight may have ended by itself
                session.submit(command, forced=True)
        assert session.state.find(Board, first) is None
    execute(session.path, "DELETE FROM steps")
    with Session(session.path) as session:
        replay = replay_of(session, False)
        assert [replay.view(moment) for moment in replay.moments][: len(views) - 1] == views[:-1]
        assert session.undo() is None
    assert len(views) > 30
    assert any(fighter.out for fighter in views[-1].fighters)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_replay_adds_less_than_2_kb_a_beat(tmp_path, rules):
    with demo(tmp_path, rules) as session:
        fight_on(session)
        steps = list(session.steps())
        maps = {step.record.start["terrain"] for step in steps if step.record and step.record.start}
        size = sum(len(step.record.model_dump_json(exclude_defaults=True)) for step in steps if step.record)
        size += sum(len(session.picture(name)) for name in maps)
    beats = sum(bool(beat.verb) for step in steps for beat in step.beats)
    assert 0 < size / beats < 2000


def test_the_recap_is_of_the_last_evening_that_the_players_remember(tmp_path, clock):
    create_campaign(path := tmp_path / "game.escarmouche", new_campaign("garde"))
    with Session(path) as session:
        for hours, text, told in (
            (0, "Dusk", True),
            (168, "Rain", True),
            (2, "Fog", True),
            (168, "Notes", False),
        ):
            clock.now += hours * 3600
            session.submit(Narrate(text=f"# {text}", told=told))
            session.submit(Narrate(text=text, told=told))
        recap = last_evening(session.state, chapters_of(session.steps(), for_players=True))
    assert recap.words == ["Rain", "Fog"]


def test_a_page_of_the_log_has_the_end_of_a_huge_step_and_the_journal_all_of_it(tmp_path):
    class Ramble(Command):
        def run(self, draft):
            for number in range(LONGEST_PAGE + 50):
                draft.log("log.narration", text=str(number))
            return say("step.narrate")

    with demo(tmp_path, "garde") as session:
        session.submit(Ramble())
        page = [line for _, beat in session.page_of_beats(300, session.last_logged) for line in beat.lines]
        whole = [line for beat in session.steps()[-1].beats for line in beat.lines]
    assert (len(whole), page) == (LONGEST_PAGE + 50, whole[50:])


@pytest.mark.parametrize("rules", RULESETS)
def test_a_hero_who_is_renamed_stays_on_their_side_in_past_fights(tmp_path, rules):
    with demo(tmp_path, rules) as session:
        fight_on(session, 12)
        [fight] = (chapter for chapter in chapters_of(session.steps()) if chapter.is_fight)
        opponents = fight.opponents(heroes_of(session.state).values())
    assert fight.opponents(["Someone else"]) == opponents != []


@pytest.mark.parametrize("rules", RULESETS)
def test_the_recap_stays_through_a_note_and_gives_way_to_a_handout(rules):
    state = new_campaign(rules, demo=True)
    for command in (ShowRecap(text="Last week"), Narrate(text="A note")):
        state = apply(state, command).state
    assert state.get(Handout).is_recap
    assert apply(state, ShowHandout(text="A letter")).state.get(Handout).text == "A letter"


@pytest.mark.parametrize("rules", RULESETS)
def test_the_end_of_a_fight_on_another_map_is_not_shown(rules):
    state = new_campaign(rules, demo=True)
    opponents = [one.id for one in state.all(BaseCharacter) if one.side != state.heroes]
    ending = EndFight() if rules == "affrontement" else garde_fight.EndFight()
    for command in (*(Leave(fighter=id, retreat=Fate.FLED) for id in opponents), ending):
        state = apply(state, command).state
    assert player_view(state).play.phase.key == "players.victory"
    for command in (NewMap(name="Elsewhere", width=9, height=9), ShowToPlayers()):
        state = apply(state, command).state
    assert (player_view(state).play.title, player_view(state).play.phase) == (None, None)
