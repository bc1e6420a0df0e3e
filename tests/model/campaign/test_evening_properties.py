"""What holds through random play of a whole evening, under both rulesets."""

import random
from collections import Counter
from contextlib import suppress
from functools import cache

import pytest

from model.board.board import Board, Token
from model.campaign.apply import apply
from model.characters.belongings import equipment
from model.characters.roster import DeleteCharacter
from model.core.items import Item
from model.core.messages import InvalidCommand, RuleViolation
from model.core.state import BaseCharacter
from model.maps.catalogue import NewMap, ShowMap, ShowToPlayers
from model.maps.ground import Heap
from model.simulation.adjusting import Rebalance
from model.storage.campaign_file import create_campaign, read_campaign
from model.storage.session import Session
from tests.support.affrontement import random_play
from tests.support.garde import random_play as garde_play
from tests.support.improvising import any_id, improvise, passing

GAMES = {"affrontement": random_play, "garde": garde_play}
# Every other command leaves each token where it is.
MOVES = {"Explore", "Move", "Resolve", "NameCard", "DrawTheRest", "ChooseCardSide"}
PLACEMENTS = {"PlaceToken", "Gather", "BringParty", "ResetEncounter", "ResizeBoard", "SetSize"}
REMOVALS = {"RemoveToken", "DeleteCharacter", "Rebalance"}
any_game = pytest.mark.parametrize(("rules", "seed"), [(rules, seed) for rules in GAMES for seed in range(3)])


@cache
def evening(rules, seed):
    class Improviser(GAMES[rules].Whim):
        def command(self):
            if self.coin(0.03):
                return self.pick([NewMap(name="Cave", width=24, height=12), ShowToPlayers()])
            if self.coin(0.05):
                return ShowMap(map=any_id(self, Board))
            return improvise(self) if self.coin(0.3) else super().command()

    return list(random_play.play(GAMES[rules].opening_state(2 * seed), seed, 400, gm=Improviser))


def places(state):
    return {token.id: (token.map, token.square) for token in state.all(Token)}


@any_game
def test_only_a_move_a_placement_or_a_removal_changes_where_a_token_is(rules, seed):
    for before, command, _, outcome in evening(rules, seed):
        if type(command).__name__ not in MOVES | PLACEMENTS | REMOVALS:
            assert places(before).items() <= places(outcome.state).items(), command


@any_game
def test_every_state_of_the_evening_can_be_saved_and_undone(rules, seed, tmp_path):
    steps = evening(rules, seed)
    create_campaign(tmp_path / "c", steps[0][0])
    with Session(tmp_path / "c") as session:
        for _, command, forced, _ in steps:
            session.submit(command, forced=forced)
        assert (session.save_failure, read_campaign(tmp_path / "c")) == (None, steps[-1][3].state)
        while session.undo():
            pass
        assert session.state == steps[0][0]


def wealth(state):
    """Weapons and armour count by their name, as they do once they are items."""
    found = Counter()
    for holder in (*state.all(BaseCharacter), *state.all(Heap)):
        found["crowns"] += holder.crowns or 0
        found.update(gear.name.fr.casefold() for gear in equipment(state, holder))
        for item in holder.items:
            found[item.name.casefold()] += item.count
    return +found


@any_game
def test_items_and_money_are_neither_lost_nor_duplicated_as_they_change_hands(rules, seed):
    state, chance, passed = GAMES[rules].opening_state(2 * seed), random.Random(seed), Counter()
    bag = tuple(map(Item.read, ("12 flèches", "Carreaux ×3 [Arbalète]", "Clé : rouillée", "Dague")))
    state = state.patched({one.key: one.but(items=bag, purse=40) for one in state.all(BaseCharacter)})
    total = wealth(state)
    for _ in range(400):
        with suppress(InvalidCommand, RuleViolation):
            state = apply(state, command := passing(GAMES[rules].Whim(state, chance))).state
            passed[type(command).__name__] += 1
            assert wealth(state) == total, command
    assert len(passed) == 5


@any_game
def test_nothing_else_touches_a_purse_or_an_item_but_a_shot(rules, seed):
    def held(state):
        holders = (*state.all(BaseCharacter), *state.all(Heap))
        return {h.id: (h.crowns or 0, [i.written for i in h.items if not i.ammunition_for]) for h in holders}

    for before, command, _, outcome in evening(rules, seed):
        if not type(command).__module__.endswith(".belongings") and not isinstance(
            command, DeleteCharacter | Rebalance
        ):
            after = held(outcome.state)
            assert all(after[id] == things for id, things in held(before).items()), command
