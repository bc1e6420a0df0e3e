"""What gestures on the board mean in Affrontement."""

from collections.abc import Iterator, Sequence

from gui.affrontement.board.marks import aim_caption, charge_marks, path_marks, reach_area, standing_marks
from gui.affrontement.menus import fill_character
from gui.affrontement.states import states_of
from gui.affrontement.turn.side_costs import fill_pickups
from gui.board.board_gestures import BoardGestures
from gui.board.marks import Area, Caption, Ghost, Link, Mark, Trail, placing_marks
from gui.board.tokens import Status
from gui.document.document import Interest
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from model import Command
from model.affrontement.commands.announce import Announce
from model.affrontement.rules import movement
from model.affrontement.rules.charge import squares_beside
from model.affrontement.rules.reach import reach_miss
from model.affrontement.rules.turn.announcing import compose
from model.affrontement.rules.turn.turn_preview import preview_turn
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import HELD_PILES
from model.affrontement.state.fight import Fight, Fighter, Phase, Scene
from model.board.board import Token
from model.board.geometry import Square
from model.board.pathfinding import route
from model.core.messages import say
from model.core.state import CampaignSettings
from model.maps.placing import token_at


class AffrontementGestures(BoardGestures):
    interests: tuple[Interest, ...] = (Fight, Fighter, CampaignSettings)
    fill_character, fill_pickups = staticmethod(fill_character), staticmethod(fill_pickups)

    @property
    def _scene(self) -> Scene:
        return Scene(self.document.state)

    def status(self, token: int) -> Status:
        scene = self._scene
        character, states, rules = scene.character(token), states_of(scene, token), scene.rules
        loads = (f"{word(p)} {character.count(p)} / {character.bearable(p, rules)}" for p in HELD_PILES)
        return Status(
            out=scene.is_out(token),
            harm=max(character.harm(pile, rules) for pile in HELD_PILES),
            badges=tuple(state.icon for state in states),
            about=(*loads, *(state.name for state in states)),
            states=tuple(state.name for state in states),
        )

    def marks(self) -> list[Mark]:
        return list(standing_marks(self._scene, self.document.selected))

    def meaning(self, token: int, waypoints: Sequence[Square], freely: bool) -> Command:
        """Onto someone: target them. In Adaptation: walk. A charger next to an enemy: end the run there."""
        from model.affrontement.commands.allocate import Retarget, Walk
        from model.affrontement.commands.announce_together import AnnounceTogether
        from model.maps.token_commands import PlaceToken

        scene, square = self._scene, waypoints[-1]
        other, placing = token_at(scene.state, square), PlaceToken(character=token, square=square)
        target = other.id if other and other.id != token and other.id in scene.standing() else None
        if freely:
            return placing
        fighter = scene.fighter(token)
        announcement = fighter.announcement
        if scene.phase is Phase.ADAPT and fighter.acting:
            walk = Walk(fighter=token, waypoints=tuple(waypoints))
            return Retarget(fighter=token, target=target) if target else walk
        if scene.phase is not Phase.ANNOUNCE:
            return placing
        if target:
            aimed = announcement.aimed_at(target)
            if not announcement.takes_target:
                aimed = compose(scene, token, Action.ATTACK, target=target)
            others = tuple(self.document.allies_with(token))
            return AnnounceTogether(fighter=token, announcement=aimed, part="target", others=others)
        beside = [enemy for enemy in scene.enemies(token) if square in squares_beside(scene, token, enemy)]
        if announcement.action is Action.CHARGE and beside:
            charged = announcement.target if announcement.target in beside else beside[0]
            return Announce(fighter=token, announcement=announcement.aimed_at(charged).but(run_to=square))
        return placing

    def links(self) -> list[Link]:
        scene, selected = self._scene, self.document.selected
        return [
            Link(fighter.id, target, theme.ACCENT if fighter.id == selected else theme.FAINT)
            for fighter in scene.fighters
            if (target := scene.target(fighter)) and not scene.is_out(fighter.id)
        ]

    def aim(self, token: int, other: int) -> None:
        from model.affrontement.commands.allocate import Walk
        from model.maps.token_commands import PlaceToken

        command = self.meaning(token, [self._scene.state.get(Token, other).square], freely=False)
        if not isinstance(command, PlaceToken | Walk):
            self.document.submit(command)

    def drag_marks(self, token: int, waypoints: Sequence[Square], freely: bool) -> list[Mark]:
        from model.affrontement.commands.allocate import Retarget, Walk

        scene, command = self._scene, self.meaning(token, waypoints, freely)
        start, end = scene.squares()[token], waypoints[-1]
        if isinstance(command, Walk):
            return list(self._walk_marks(scene.fighter(token), start, waypoints))
        if isinstance(command, Announce) and command.announcement.action is Action.CHARGE:
            return list(charge_marks(scene, token, command.announcement))
        arrow = Trail((start, end), theme.ACCENT, 3)
        if isinstance(command, Announce):
            aim = aim_caption(scene, token, command.announcement)
            return [*reach_area(scene, token, command.announcement, start), arrow, *aim]
        if isinstance(command, Retarget):
            return [arrow, Caption(end, tr("Target: {who}", who=scene.name(command.target)))]
        return placing_marks(scene.grid, token, start, end)

    def _walk_marks(self, fighter: Fighter, start: Square, waypoints: Sequence[Square]) -> Iterator[Mark]:
        scene, id, end = self._scene, fighter.id, waypoints[-1]
        settled = route(scene.grid_for(id), start, waypoints[:-1], scene.barred(id)) or ()
        yield Area(movement.walkable(scene, fighter, (start, *settled)), theme.REACHABLE, 0.22)
        path = route(scene.grid_for(id), start, waypoints, scene.barred(id))
        refusal = movement.refusal(scene, fighter, fighter.allocation)
        refusal = refusal if fighter.roll else say("error.roll_first", who=scene.name(id))
        if path is None or refusal:
            yield Ghost(id, end)
            yield Caption(end, word(refusal or say("refusal.no_way")), theme.BAD_TEXT)
            return
        after = preview_turn(scene).after | {id: end}
        miss = reach_miss(scene, id, fighter.announcement, scene.target(fighter), after)
        affordable = scene.grid_for(id).cost((start, *path)) <= movement.allowance(scene, fighter)
        yield from path_marks(scene, fighter, (start, *path), miss, affordable)

    def click(self, square: Square) -> None:
        """On a lit square the selected fighter walks there, which spares a drag on a touchpad."""
        from model.affrontement.commands.allocate import LureTo, Walk

        scene, id = self._scene, self.document.selected
        fighter, start = scene.state.find(Fighter, id), scene.square(id)
        if scene.phase is not Phase.ADAPT or fighter is None or fighter.roll is None or start is None:
            return
        if fighter.announcement.action is Action.LURE:
            self.document.submit(LureTo(fighter=fighter.id, square=square))
        elif square in movement.walkable(scene, fighter, (start,)):
            self.document.submit(Walk(fighter=fighter.id, waypoints=(square,)))

    def step(self, token: int, direction: Square) -> None:
        from model.affrontement.commands.allocate import LureTo

        scene = self._scene
        fighter, start = scene.state.find(Fighter, token), scene.squares()[token]
        adapting = fighter if scene.phase is Phase.ADAPT else None
        if adapting and adapting.announcement.action is Action.LURE:
            x, y = adapting.allocation.lure_to or scene.square(scene.target(adapting)) or start
            self.document.submit(LureTo(fighter=token, square=(x + direction[0], y + direction[1])))
            return
        x, y = (start, *(adapting.allocation.path if adapting else ()))[-1]
        self.drop(token, [(x + direction[0], y + direction[1])], freely=False)
