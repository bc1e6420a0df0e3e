"""Changed copies, and what is remembered from one state to the next."""

import pickle

import pytest
from pydantic import ValidationError

from model import apply, new_campaign
from model.board.board import Token
from model.campaign.apply import state_after
from model.core.draft import Draft
from model.core.state import BaseCharacter, Memo, RandomState, Side
from model.rulesets.registry import RULESETS, ruleset
from model.simulation.one_fight import arena


def test_a_changed_copy_checks_what_changes_and_shares_the_rest():
    [hero, *_] = new_campaign("affrontement", demo=True).all(BaseCharacter)
    changed = hero.but(name="  Aude ", cards=[])
    assert (changed.name, changed.cards, hero.name) == ("Aude", (), "Ysolde")
    assert changed.arms is hero.arms
    for wrong in ({"size": 0}, {"name": ""}, {"fallen": "perhaps"}, {"unknown": 1}):
        with pytest.raises(ValidationError):
            hero.but(**wrong)


def test_a_memo_lasts_until_its_kind_changes():
    state, memo = new_campaign("garde", demo=True), Memo(list, Token)
    kept, draft, token = state.kept(memo), Draft(state), state.first(Token)
    draft.put(state.first(Side).but(name="Us"))
    assert draft.kept(memo) is state.patched(draft.changes()).kept(memo) is kept
    draft.put(token.but(hidden=True))
    once = draft.kept(memo)
    draft.remove(Token, token.id)
    assert len({id(kept), id(once), id(draft.kept(memo))}) == 3
    assert pickle.loads(pickle.dumps(state)) == state


@pytest.mark.parametrize("rules", RULESETS)
def test_a_fight_that_nobody_watches_goes_as_one_that_is_told(rules):
    told = untold = arena(new_campaign(rules, demo=True, seed=3))
    while command := ruleset(rules).autoplay().next_command(untold, ()):
        told, untold = apply(told, command).state, state_after(untold, command)
        assert [told.all(kind) for kind in (BaseCharacter, Token, RandomState)] == [
            untold.all(kind) for kind in (BaseCharacter, Token, RandomState)
        ]
    assert ruleset(rules).scene(told).decided
