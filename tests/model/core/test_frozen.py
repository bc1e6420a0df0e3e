import pickle

import pytest
from pydantic import ValidationError

from model import new_campaign
from model.core.frozen import Frozen, FrozenDict
from model.core.messages import say
from model.core.state import Side
from model.rulesets.registry import RULESETS


def models_in(value):
    if isinstance(value, Frozen):
        yield value
    if isinstance(value, Frozen | tuple):
        for inner in value if isinstance(value, tuple) else vars(value).values():
            yield from models_in(inner)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_changed_copy_reads_each_field_as_a_new_model_would(rules):
    demo = new_campaign(rules, demo=True, language="en")
    for model in models_in((*demo, say("log.out", who=say("nothing")))):
        copy = model.but(**(plain := model.model_dump(mode="json")))
        assert copy == type(model)(**plain) == model == pickle.loads(pickle.dumps(copy))
        assert hash(copy) == hash(model)
        assert copy.model_dump_json() == model.model_dump_json()


@pytest.mark.parametrize("change", [{"emblem": -1}, {"name": ""}, {"name": None}, {"colour": 1}])
def test_a_wrong_change_names_its_field(change):
    with pytest.raises(ValidationError) as refusal:
        Side(name="Crew", emblem=0).but(id=4, **change)
    assert [error["loc"] for error in refusal.value.errors()] == [(*change,)]


def test_what_does_not_change_keeps_its_identity():
    line = say("log.out", who="Pirate")
    assert line.but(key=line.key) is line
    assert line.but(key="log.back_up").args is line.args
    assert type(line.but(args={"who": "Gaspard"}).args) is FrozenDict
    assert line == say("log.out", who="Pirate")
