"""Portes: opening, locking and hiding them."""

from model.board.barriers import Fitting, Fixture
from model.board.geometry import Segment
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say, term
from model.maps.building import fixtures_of


class SetFixture(Command):
    """Changes whichever is given. A map file does not tell a window from an open door, hence `fitting`."""

    bounds: Segment
    map: int | None = None
    fitting: Fitting | None = None
    open: bool | None = None
    locked: bool | None = None
    secret: bool | None = None

    def _changed(self, draft: Draft, before: Fixture) -> Fixture:
        after = before.but(**self.model_dump(exclude={"bounds", "map"}, exclude_none=True))
        if after.fitting is not Fitting.DOOR:
            return Fixture(fitting=after.fitting, bounds=after.bounds)
        if not self.open:
            return after.but(open=False) if after.locked or after.secret else after
        if after.secret:
            draft.refuse(say("refusal.secret_door"))
        if after.locked:
            draft.refuse(say("refusal.locked_door"))
        return after.but(locked=False, secret=False)

    def run(self, draft: Draft) -> Message:
        fixtures = fixtures_of(draft, self.map)
        before = next((fixture for fixture in fixtures.all if fixture.bounds == self.bounds), None)
        if before is None:
            raise InvalidCommand(say("error.gone"))
        after = self._changed(draft, before)
        draft.put(fixtures.but(all=[after if fixture == before else fixture for fixture in fixtures.all]))
        if after.fitting is not before.fitting:
            return say("step.draw", what=term(after.fitting))
        if before.secret and not after.secret:
            draft.log("log.door_found")
        if self.open is not None and after.open != before.open:
            draft.log(
                "log.door_unlocked"
                if before.locked
                else "log.door_opens"
                if after.open
                else "log.door_closes"
            )
        if self.open is None:
            return say("step.change_door")
        return say("step.open_door") if after.open else say("step.close_door")
