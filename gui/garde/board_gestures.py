"""What gestures on the board mean in Garde, and what the board shows of its rules."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from gui.board.board_gestures import BoardGestures
from gui.board.marks import Area, Caption, Ghost, Link, Mark, Trail, litter_marks, placing_marks, sight_marks
from gui.board.tokens import Status
from gui.board.world_marks import targets_lit
from gui.document.document import CampaignDocument, Interest
from gui.garde.menus.character import fill_character
from gui.garde.menus.weapons import fill_pickups
from gui.garde.picks import Picks
from gui.garde.text.explain import degree, objection, points, stamps_of
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from model import Command
from model.board.board import Token
from model.board.geometry import Square
from model.board.grid import footprint
from model.core.messages import say
from model.garde.commands import legal_actions
from model.garde.commands.act import Attack, Move
from model.garde.rules.guard import guard_of
from model.garde.rules.movement import closing_in, plan_walk, walkable
from model.garde.rules.order import whose_turn
from model.garde.rules.reach import out_of_reach
from model.garde.rules.wielding import on_the_ground, weapon_name
from model.garde.state.degrees import HIGHEST
from model.garde.state.fight import Deed, Engagement, Fight, Fighter, Phase
from model.garde.state.gear import Armoury
from model.garde.state.scene import Scene
from model.garde.state.sheet import Gauge
from model.maps.placing import token_at


def _reach(scene: Scene, id: int, origin: Square) -> Area:
    weapon = scene.weapon(id)
    return Area(scene.carried_to(id, origin, weapon.reach, weapon.shoots), theme.ACCENT, 0.07, outlined=False)


def _targets(scene: Scene, id: int) -> Area:
    """Those whom an attack would reach from here."""
    near = (foe for foe in scene.enemies(id) if scene.square(foe) and not out_of_reach(scene, id, foe))
    return targets_lit(scene, near)


def _running_margin(scene: Scene, engagement: Engagement) -> str:
    leader = engagement.leader
    return tr(
        "Engaged · {lead}",
        lead=f"{scene.name(leader)} +{abs(engagement.margin)}" if leader else tr("no one leads"),
    )


def _engagement_marks(scene: Scene) -> Iterator[Mark]:
    squares = scene.squares()
    for engagement in scene.state.all(Engagement):
        if all(id in squares for id in engagement.pair):
            first, second = (squares[id] for id in engagement.pair)
            yield Trail((first, second), theme.ACCENT, 7, arrow=False)
            # Halfway down a pair that stands one above the other, it would hide one of them.
            above = ((first[0] + second[0]) / 2, min(first[1], second[1]))
            yield Caption(above, _running_margin(scene, engagement))


class GardeGestures(BoardGestures):
    interests: tuple[Interest, ...] = (Fight, Fighter, Engagement, Armoury)
    fill_character, fill_pickups = staticmethod(fill_character), staticmethod(fill_pickups)

    def __init__(self, document: CampaignDocument, picks: Picks) -> None:
        super().__init__(document)
        self._picks = picks

    @property
    def _scene(self) -> Scene:
        return Scene(self.document.state)

    def status(self, token: int) -> Status:
        character, stamps = self._scene.character(token), stamps_of(self._scene, token)
        levels = {word(gauge): character.level(gauge) for gauge in Gauge}
        figures = (
            f"{name} · {degree(level, feminine=True)}"
            for name, level in {**levels, word(say("term.guard")): guard_of(character).level}.items()
            if level
        )
        return Status(
            character.is_out,
            max(levels.values()) / HIGHEST,
            tuple(s.icon for s in stamps),
            (*figures, *(s.name for s in stamps)),
            tuple(s.name for s in stamps),
            guard_of(character).level if self._scene.in_fight(token) else None,
        )

    def marks(self) -> list[Mark]:
        scene, marks = self._scene, list(_engagement_marks(self._scene))
        marks += litter_marks(
            (thing.square, word(weapon_name(scene, thing.weapon))) for thing in on_the_ground(scene)
        )
        id = whose_turn(scene) if scene.phase is Phase.PLAY else self.document.selected
        here = scene.square(id)
        if id is None or here is None or not scene.in_fight(id) or scene.is_out(id) or scene.engagement(id):
            return marks
        if scene.waiting:
            there = scene.square(scene.waiting.target)
            return [*marks, Trail((here, there or here), theme.BAD_TEXT, 4)]
        if scene.phase is Phase.PLAY:
            marks += [Area(walkable(scene, id, here), theme.REACHABLE, 0.17), _targets(scene, id)]
            if (target := self._picks.target(scene, id)) and (there := scene.square(target)):
                marks += [
                    Trail((here, there), theme.ACCENT, dashed=True),
                    Area(footprint(there, scene.size(target)), theme.BAD_TEXT, 0.35),
                    *sight_marks(scene, id, target, scene.weapon(id).shoots, captioned=True),
                ]
        return [*marks, _reach(scene, id, here)]

    def meaning(self, token: int, waypoints: Sequence[Square], freely: bool) -> Command:
        """Onto an enemy: attack, or close in if they are too far. Elsewhere: move."""
        from model.maps.token_commands import PlaceToken

        scene, square = self._scene, waypoints[-1]
        fighting = scene.phase is Phase.PLAY and scene.in_fight(token) and not scene.is_out(token)
        other = token_at(scene.state, square)
        if fighting and not freely and other and other.id in scene.enemies(token):
            if out_of_reach(scene, token, other.id) and (path := closing_in(scene, token, other.id)):
                return Move(fighter=token, waypoints=path)
            return self._picks.attack(scene, token, other.id).command
        if not fighting or freely or (scene.fighter(token).just_arrived and token != whose_turn(scene)):
            return PlaceToken(character=token, square=square)
        return Move(fighter=token, waypoints=tuple(waypoints))

    def links(self) -> list[Link]:
        scene = self._scene
        links = [Link(*e.pair, theme.ACCENT, _running_margin(scene, e)) for e in scene.state.all(Engagement)]
        if (id := whose_turn(scene)) is not None and not scene.engagement(id):
            target = scene.waiting.target if scene.waiting else self._picks.target(scene, id)
            links += [Link(id, target, theme.BAD_TEXT)] if target else []
        return links

    def aim(self, token: int, other: int) -> None:
        command = self.meaning(token, [self._scene.state.get(Token, other).square], freely=False)
        if isinstance(command, Attack):
            self.document.submit(command)

    def _move_marks(self, token: int, start: Square, waypoints: tuple[Square, ...]) -> Iterator[Mark]:
        scene, end = self._scene, waypoints[-1]
        yield Area(walkable(scene, token, start), theme.REACHABLE, 0.22)
        yield Ghost(token, end)
        if (walk := plan_walk(scene, token, start, waypoints)) is None:
            yield Caption(end, word(say("refusal.no_way")), theme.BAD_TEXT)
            return
        offer = legal_actions.move(scene, token, waypoints, walk.moves)
        cost = f"{tr('{metres} m', metres=walk.metres)} · {points(offer.price.total)}"
        colour = theme.BAD_TEXT if offer.refusal else theme.ACCENT
        yield _reach(scene, token, end)
        yield Trail(walk.squares, colour, 3)
        yield Caption(end, objection(offer.refusal) or cost, colour)

    def drag_marks(self, token: int, waypoints: Sequence[Square], freely: bool) -> list[Mark]:
        from gui.garde.text.odds import blow_told

        scene, command = self._scene, self.meaning(token, waypoints, freely)
        start, end = scene.squares()[token], waypoints[-1]
        if isinstance(command, Move):
            return list(self._move_marks(token, start, command.waypoints))
        if not isinstance(command, Attack):
            return placing_marks(scene.grid, token, start, end)
        offer = self._picks.attack(scene, token, command.target)
        guard = guard_of(scene.character(command.target)).level
        text = f"{word(Deed.ATTACK)} · {points(offer.price.total)} · {word(say('term.guard'))} {guard}"
        if told := blow_told(scene, offer):
            text += f" · {told.line}"
        return [
            _reach(scene, token, start),
            Trail((start, end), theme.BAD_TEXT, 4),
            *sight_marks(scene, token, command.target, scene.weapon(token).shoots),
            Caption(end, objection(offer.refusal) or text, theme.BAD_TEXT),
        ]

    def click(self, square: Square) -> None:
        """Whoever is to act moves to that square, if it is one of those that are lit."""
        scene = self._scene
        start = scene.square(id := whose_turn(scene))
        if id is not None and start and square != start and square in walkable(scene, id, start):
            self.document.submit(Move(fighter=id, waypoints=(square,)))

    def step(self, token: int, direction: Square) -> None:
        """An arrow key makes one move as far as it goes that way, or attacks the enemy who stands there."""
        scene, (x, y) = self._scene, self._scene.squares()[token]
        ahead = [(x + direction[0] * n, y + direction[1] * n) for n in range(1, scene.rules.move_metres + 1)]
        open_squares = (
            walkable(scene, token, (x, y)) if scene.phase is Phase.PLAY and scene.in_fight(token) else ()
        )
        clear = list(takewhile(open_squares.__contains__, ahead))
        self.drop(token, clear[-1:] or ahead[:1], freely=False)
