"""Beats account for all that a command changes, are stored with the log, and tell the players no secret."""

from collections import Counter
from functools import cache

import pytest

from gui.document.screens import speak_of
from gui.text.sentences import beat_sentence, plain_text
from model.affrontement.commands.cards import NameCard
from model.affrontement.commands.turn import Resolve, RollDice
from model.affrontement.state.actions import Action
from model.board.board import Token
from model.campaign.apply import apply
from model.campaign.commands import SetOption
from model.core.beats import CardMoved, Changed, Motion, Walked, joined, net_changes, rewound, subject_of
from model.core.state import BaseCharacter
from model.maps.token_commands import HideTokens
from model.player_view.filtering import player_beat, player_view
from model.rulesets.registry import ruleset
from model.storage.campaign_file import create_campaign
from model.storage.session import Session
from tests.support.affrontement import random_play
from tests.support.affrontement.table import duel
from tests.support.garde import random_play as garde_play

GAMES = {"affrontement": random_play, "garde": garde_play}
any_game = pytest.mark.parametrize(("rules", "seed"), [(rules, seed) for rules in GAMES for seed in range(4)])


@cache
def game(rules, seed):
    return list(random_play.play(GAMES[rules].opening_state(seed), seed, 300, gm=GAMES[rules].Whim))


def effects(outcome, kind):
    return [effect for beat in outcome.beats for effect in beat.effects_of(kind)]


def lasting(before, after):
    return [one.id for one in after.all(BaseCharacter) if before.find(BaseCharacter, one.id)]


@any_game
def test_beats_account_for_every_box_and_every_move(rules, seed):
    measure = ruleset(rules).measures.of
    for before, command, _, outcome in game(rules, seed):
        after, changes, walks = outcome.state, net_changes(outcome.beats), effects(outcome, Walked)
        for id in lasting(before, after) if not isinstance(command, SetOption) else ():
            assert Counter(rewound(measure(after, id), changes.get(id, {}))) == Counter(
                measure(before, id)
            ), command
            was, now = before.find(Token, id), after.find(Token, id)
            if was and now and was.map == now.map:
                own = [walk.squares for walk in walks if walk.token == id]
                assert Counter([was.square, *(way[-1] for way in own)]) == Counter(
                    [*(way[0] for way in own), now.square]
                )


@pytest.mark.parametrize("seed", range(4))
def test_beats_account_for_every_card(seed):
    for before, command, _, outcome in game("affrontement", seed):
        moved = effects(outcome, CardMoved)
        for id in lasting(before, outcome.state):
            old, new = (
                {card.id for card in state.get(BaseCharacter, id).cards} for state in (before, outcome.state)
            )
            dealt = {card.card for card in moved if card.holder == id and card.motion is Motion.DEALT}
            gone = {
                c.card for c in moved if c.holder == id and c.motion in (Motion.DISCARDED, Motion.RECALLED)
            }
            assert new == (old | dealt) - gone, command


@any_game
def test_every_beat_is_worded_and_comes_back_from_the_file(rules, seed, tmp_path):
    speak_of(rules)
    steps = game(rules, seed)[:150]
    create_campaign(tmp_path / "c", steps[0][0])
    with Session(tmp_path / "c") as session:
        made = [
            beat for _, command, forced, _ in steps for beat in session.submit(command, forced=forced).beats
        ]
    with Session(tmp_path / "c") as session:
        stored = [beat for _, beat in session.beats(0, session.last_logged)]
    assert [beat for beat in stored if beat.verb or beat.effects] == [b for b in made if b.verb or b.effects]
    for beat in (beat for beat in joined(stored) if beat.verb):
        assert not {"{", "\ue000"} & set(plain_text(beat_sentence(beat, ruleset(rules).measures)))


@any_game
def test_the_players_beats_name_only_the_seen_and_none_of_their_secrets(rules, seed):
    told = 0
    for number, (_, _, _, outcome) in enumerate(game(rules, seed)):
        tokens = [token.id for token in outcome.state.all(Token)]
        state = apply(outcome.state, HideTokens(characters=tokens[number % 7 :][:1])).state
        view = {fighter.id: fighter for fighter in player_view(state).fighters}
        for seen in filter(None, (player_beat(state, beat) for beat in outcome.beats)):
            told += 1
            assert {seen.who, seen.target, *seen.names, *map(subject_of, seen.effects)} - {
                None
            } <= view.keys()
            assert not {"lines", "words", "reason"} & seen.model_dump().keys()
            assert all(
                card.card is None and card.motion is not Motion.PEEKED for card in seen.effects_of(CardMoved)
            )
            for change in seen.effects_of(Changed):
                assert change.measure in view[change.who].readings or change.measure[-1].isdigit()
    assert told > 20


@pytest.mark.parametrize("real_cards", [False, True])
def test_a_blow_is_one_beat_however_many_commands_it_took(real_cards):
    speak_of("affrontement")
    (table, hero, pirate), parts = duel(real_cards=real_cards), []
    table.announce(hero, Action.STRIKE, pirate)
    table.close()
    for command in (RollDice(fighter=hero, typed="=2"), Resolve(), *[NameCard(card="prone")] * real_cards):
        parts += table.do(command).beats
    [blow] = (beat for beat in joined(parts) if beat.who == hero)
    assert (blow.target, blow.lines[0].key) == (pirate, "log.rolled_total")
    assert net_changes([blow])[pirate]["wounds"].rise == len(table.wounds(pirate)) >= 2
