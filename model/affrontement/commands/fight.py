"""Starting and ending a fight, who is in it, and where they stand."""

from model.affrontement.dealing import finish_first
from model.affrontement.fight import Fate, Fight, Fighter, Phase, Tally
from model.affrontement.narration import end_holds, face_target
from model.affrontement.scene import Scene
from model.affrontement.settling import finish_narration
from model.affrontement.sheet import Condition
from model.affrontement.upkeep import stand_down
from model.board.grid import Square, Token
from model.board.placing import place_with_side, put_down
from model.campaign import Side
from model.commands import Command
from model.draft import Draft
from model.messages import InvalidCommand, Message, say


def enlist(draft: Draft, id: int) -> None:
    """Someone who arrives after Annonce acts from the next turn. Someone who comes back keeps their tally."""
    scene, tallies = Scene(draft), draft.get(Fight).tallies
    dazed_next = scene.has(id, Condition.DAZED) and scene.phase is not Phase.ANNOUNCE
    draft.put(Fighter(id=id, dazed_next=dazed_next))
    if earlier := next((tally for tally in tallies if tally.character == id), None):
        draft.edit(Fighter, id, dealt=earlier.dealt, taken=earlier.taken)
        draft.edit(Fight, tallies=[tally for tally in tallies if tally != earlier])
    place_with_side(draft, id)


def _tally(scene: Scene, fighter: Fighter, fate: Fate) -> Tally:
    character = scene.character(fighter.id)
    side = scene.state.get(Side, character.side).name
    fate = Fate.OUT if scene.is_out(fighter.id) else fate
    return Tally(
        character=fighter.id,
        name=character.name,
        side=side,
        dealt=fighter.dealt,
        taken=fighter.taken,
        fate=fate,
    )


def withdraw(draft: Draft, id: int) -> None:
    scene = Scene(draft)
    draft.edit(Fight, tallies=(*draft.get(Fight).tallies, _tally(scene, scene.fighter(id), Fate.LEFT)))
    draft.log("log.left", who=scene.name(id))
    stand_down(draft, id)
    draft.remove(Token, id)


class StartFight(Command):
    characters: tuple[int, ...]

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        if scene.fighting:
            raise InvalidCommand(say("error.phase"))
        if not self.characters:
            raise InvalidCommand(say("error.nobody"))
        if len({scene.character(id).side for id in self.characters}) < 2:
            draft.refuse(say("refusal.one_side"))
        for token in draft.all(Token):
            if token.id not in self.characters:
                draft.remove(Token, token.id)
        draft.put(Fight())
        for id in self.characters:
            enlist(draft, id)
        draft.log("log.started", who=tuple(map(scene.name, self.characters)))
        draft.log("log.turn", turn=1)
        return say("step.start")


class Join(Command):
    character: int

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        if not scene.fighting or scene.in_fight(self.character):
            raise InvalidCommand(say("error.phase"))
        enlist(draft, self.character)
        draft.log("log.joined", who=scene.name(self.character))
        return say("step.join", who=scene.name(self.character))


class Leave(Command):
    fighter: int

    def run(self, draft: Draft) -> Message:
        withdraw(draft, self.fighter)
        return say("step.leave", who=Scene(draft).name(self.fighter))


class EndFight(Command):
    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        if not scene.fighting:
            raise InvalidCommand(say("error.phase"))
        finish_first(draft)
        finish_narration(draft)
        sides = scene.sides_standing()
        winner = draft.get(Side, sides.pop()).name if len(sides) == 1 else None
        tallies = (*(_tally(scene, f, Fate.STANDING) for f in scene.fighters), *draft.get(Fight).tallies)
        turns = scene.turn - (scene.phase is not Phase.NARRATE)
        for fighter in scene.fighters:
            stand_down(draft, fighter.id)
        draft.put(Fight(turn=turns, phase=Phase.OVER, tallies=tallies, winner=winner))
        draft.log("log.won" if winner else "log.ended", side=winner or "", turns=turns)
        return say("step.end")


class CloseSummary(Command):
    def run(self, draft: Draft) -> Message:
        Scene(draft).expect(Phase.OVER)
        draft.remove(Fight)
        return say("step.close_summary")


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
            end_holds(draft, moved)
            if row := draft.find(Fighter, moved):
                draft.put(row.but(allocation=row.allocation.but(path=())))
                face_target(draft, moved)
        return say("step.place", who=scene.name(id))


class Turn(Command):
    character: int
    facing: int

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        if scene.in_fight(self.character) and scene.phase is not Phase.ANNOUNCE:
            draft.refuse(say("refusal.turn_later"))
        draft.edit(Token, self.character, facing=self.facing)
        return say("step.turn", who=scene.name(self.character))
