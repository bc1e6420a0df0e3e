"""Starting and ending a fight, and where its fighters stand."""

from model.affrontement.rules import grapple
from model.affrontement.rules.dropped_items import follow_what_falls, give_back
from model.affrontement.rules.tokens import face_target
from model.affrontement.rules.turn.dealing import finish_first
from model.affrontement.rules.turn.end_of_turn import finish_narration
from model.affrontement.rules.turn.join_leave import enlist, stand_down
from model.affrontement.state.fight import Fight, Fighter, Phase, Scene
from model.board.grid import Square, Token
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.fight.scene import muster
from model.maps.placing import put_down


class StartFight(Command):
    characters: tuple[int, ...]

    def run(self, draft: Draft) -> Message:
        muster(draft, Scene(draft), self.characters)
        draft.put(Fight())
        for id in self.characters:
            enlist(draft, id)
        draft.log("log.turn", turn=1)
        return say("step.start")


class EndFight(Command):
    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        if not scene.fighting:
            raise InvalidCommand(say("error.phase"))
        finish_first(draft)
        finish_narration(draft)
        follow_what_falls(draft)
        give_back(draft)
        turns = scene.turn - (scene.phase is not Phase.NARRATE)
        fight = draft.put(Fight(turn=turns, phase=Phase.OVER).but(**scene.verdict()))
        for fighter in scene.fighters:
            stand_down(draft, fighter.id)
        draft.log("log.won" if fight.winner else "log.ended", side=fight.winner or "", turns=turns)
        return say("step.end")


class PlaceToken(Command):
    """Free before the first dice and for someone who has just arrived. After that, movement is paid for."""

    character: int
    square: Square

    def run(self, draft: Draft) -> Message:
        scene, id = Scene(draft), self.character
        fighter = draft.find(Fighter, id)
        if fighter and fighter.has_fought and not scene.is_out(id):
            draft.refuse(say("refusal.free_move", who=scene.name(id)))
        before = scene.squares()
        put_down(draft, id, self.square)
        for moved in (other for other, square in scene.squares().items() if before[other] != square):
            grapple.end_holds(draft, moved)
            if row := draft.find(Fighter, moved):
                draft.put(row.but(allocation=row.allocation.but(path=()), reason=None))
                face_target(draft, moved)
        return say("step.place", who=scene.name(id))


class TurnToken(Command):
    character: int
    facing: int

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        if scene.in_fight(self.character) and scene.phase is not Phase.ANNOUNCE:
            draft.refuse(say("refusal.turn_later"))
        draft.edit(Token, self.character, facing=self.facing)
        return say("step.turn", who=scene.name(self.character))
