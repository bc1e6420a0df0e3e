from random import Random

from model.core.draft import Draft
from model.core.state import Campaign, Side


def test_entities_come_in_the_order_of_their_ids_however_they_were_put():
    chance = Random(1)
    sides = [Side(id=id, name="Crew", emblem=0) for id in chance.sample(range(12), 12)]
    state, present = Campaign(sides), set(range(12))
    for _ in range(40):
        assert [side.id for side in state.all(Side)] == sorted(present)
        draft = Draft(state)
        for side in chance.choices(sides, k=4):
            draft.remove(Side, side.id) if side.id in present else draft.put(side)
            present ^= {side.id}
            assert [side.id for side in draft.all(Side)] == sorted(present)
        state = state.patched(draft.changes())
