"""Draws what the rules have worked out: reach, range, flanks, paths, charges and pushes."""

from collections.abc import Iterator, Sequence
from itertools import product

from gui.affrontement.explain import walk_price
from gui.affrontement.odds import roll_told
from gui.board.marks import Area, Caption, Ghost, Mark, Trail, litter_marks, sight_marks
from gui.board.world_marks import targets_lit
from gui.text.language import signed, tr
from gui.text.wording import sentence, word
from gui.widgets import theme
from model.affrontement.rules import charge, movement, panache
from model.affrontement.rules.cadre import cadres
from model.affrontement.rules.charge import lane
from model.affrontement.rules.dropped_items import lying
from model.affrontement.rules.modifiers import applied
from model.affrontement.rules.pool import pool_for
from model.affrontement.rules.reach import band_of, reach_miss, reach_of
from model.affrontement.rules.turn.turn_preview import TurnPreview, preview_turn
from model.affrontement.state.actions import Action, Span
from model.affrontement.state.fight import Announcement, Fighter, Phase, Scene
from model.board.board import Token
from model.board.facing import Aspect, aspect, neighbours
from model.board.geometry import Square
from model.board.grid import footprint
from model.core.messages import Message

# In a larger crowd, only the selected fighter's line is drawn: together they would hide the board.
MOST_AIM_LINES = 30


def reach_area(scene: Scene, id: int, announcement: Announcement, origin: Square) -> Iterator[Mark]:
    """A weapon's reach, a shot's first range band, or the radius of panache."""
    spec = announcement.spec
    if announcement.action in panache.TWISTS:
        yield Area(scene.grid.around(origin, scene.rules.panache_radius), theme.ACCENT, 0.1)
    elif spec.needs_reach:
        metres = (band_of if spec.span is Span.SHOT else reach_of)(scene, id, announcement) or 1
        squares = scene.carried_to(id, origin, metres, shot=spec.by_sight)
        yield Area(squares, theme.ACCENT, 0.1 if metres < 5 else 0.05)


def _weak_sides(scene: Scene, target: int) -> Iterator[Mark]:
    token = scene.state.get(Token, target)
    under = footprint(token.square, scene.size(target))
    around = {step for square in under for step in neighbours(square)}.difference(under)
    sides = {s: aspect(scene.between(target, token.square, None, s)[0], token.facing, s) for s in around}
    for side, opacity in ((Aspect.FLANK, 0.2), (Aspect.BACK, 0.42)):
        squares = [square for square in around if sides[square] is side and scene.grid.board.is_open(square)]
        yield Area(squares, theme.BAD, opacity, outlined=side is Aspect.BACK)


def charge_marks(scene: Scene, id: int, announcement: Announcement, captioned: bool = True) -> Iterator[Mark]:
    run, start = lane(scene, id, announcement), scene.square(id)
    if start is None:
        return
    end = run.path[-1] if run.path else start
    if captioned:
        yield Area(run.path, theme.BAD if run.fault else theme.ACCENT, 0.18, outlined=False)
    yield Trail((start, end), theme.BAD_TEXT, 4, dashed=run.fault is not None)
    middle = run.path[len(run.path) // 2 - 1] if len(run.path) > 1 else start
    if run.fault:
        yield Caption(middle, word(run.fault), theme.BAD_TEXT)
        return
    yield Ghost(id, end)
    if captioned:
        pool = pool_for(scene, id, announcement)
        text = tr("Charge {metres} m · diff. {difficulty}", metres=run.metres, difficulty=pool.difficulty)
        told = None if scene.fighter(id).roll else roll_told(scene, pool)
        yield Caption(middle, f"{text} · {told.headline}" if told else text)


def aim_caption(scene: Scene, id: int, announcement: Announcement) -> Iterator[Mark]:
    here, there = scene.square(id), scene.square(announcement.target)
    if here and there and (target := announcement.target):
        if announcement.spec.span is Span.SHOT or not announcement.moves:
            yield from sight_marks(scene, id, target, shot=announcement.spec.by_sight)
        gap = reach_miss(scene, id, announcement, target)
        notes = [f"{word(case)} {signed(value)}" for case, value in applied(scene, id, announcement).items()]
        distance = word(gap) if gap else tr("{metres} m", metres=scene.distance(id, target))
        colour = theme.BAD_TEXT if gap and not announcement.moves else theme.ACCENT
        yield Caption(there, " · ".join([distance, *notes]), colour)


def _aim_line(scene: Scene, fighter: Fighter, squares: dict[int, Square], selected: bool) -> Iterator[Mark]:
    target = scene.target(fighter)
    if target in squares and fighter.id in squares and (selected or len(squares) <= MOST_AIM_LINES):
        usual = theme.BAD_TEXT if fighter.announcement.spec.is_attack else theme.TEXT
        colour, opacity = (theme.ACCENT, 1) if selected else (usual, 0.75)
        yield Trail((squares[fighter.id], squares[target]), colour, dashed=True, opacity=opacity)


def _announced(scene: Scene, fighter: Fighter, squares: dict[int, Square], selected: bool) -> Iterator[Mark]:
    id, announcement, here = fighter.id, fighter.announcement, scene.square(fighter.id)
    if announcement.action is Action.CHARGE:
        yield from charge_marks(scene, id, announcement)
        return
    yield from _aim_line(scene, fighter, squares, selected)
    if selected and here:
        yield from reach_area(scene, id, announcement, here)
        yield from aim_caption(scene, id, announcement)
        if (target := scene.target(fighter)) and announcement.spec.is_melee:
            yield from _weak_sides(scene, target)


def path_marks(
    scene: Scene, fighter: Fighter, squares: Sequence[Square], miss: Message | None, affordable: bool = True
) -> Iterator[Mark]:
    metres, colour = scene.grid.length(squares), theme.ACCENT if affordable else theme.BAD_TEXT
    walking = fighter.allocation.but(path=squares[1:])
    parts = [walk_price(metres, movement.cost(scene, fighter.id, walking))]
    parts += [word(gift) for gift in movement.gifts(scene, fighter.id, walking)]
    if not affordable:
        parts.append(tr("only {count} available", count=movement.allowance(scene, fighter)))
    elif fighter.announcement.spec.span:
        parts.append(word(miss) if miss else tr("in reach"))
    yield Trail(squares, colour, 3)
    yield Ghost(fighter.id, squares[-1])
    yield Caption(squares[-1], " · ".join(parts), colour)


def _allocated(result: TurnPreview, fighter: Fighter, selected: bool) -> Iterator[Mark]:
    scene, id = result.scene, fighter.id
    if id not in result.before:
        return
    squares = (result.before[id], *result.walks.get(id, ()))
    if fighter.announcement.action is Action.CHARGE:
        yield from charge_marks(scene, id, fighter.announcement, captioned=selected)
        return
    if selected and movement.allowance(scene, fighter):
        yield Area(movement.walkable(scene, fighter, squares[:1]), theme.REACHABLE, 0.17)
    elif selected:
        yield from reach_area(scene, id, fighter.announcement, squares[-1])
    yield from _aim_line(scene, fighter, result.after, selected)
    if len(squares) > 1 and selected:
        yield from path_marks(scene, fighter, squares, result.misses.get(id))
    elif len(squares) > 1:
        yield Trail(squares, theme.PAPER, 2, opacity=0.7)
        yield Ghost(id, squares[-1])
    elif selected and fighter.roll and id in result.misses:
        yield Caption(squares[-1], sentence(result.misses[id]), theme.BAD_TEXT)


def _shoves(result: TurnPreview, selected: int | None) -> Iterator[Mark]:
    scene = result.scene
    for pusher, squares in result.shoves().items():
        yield Trail(squares, theme.WHITE, 4)
        yield Ghost(scene.target(scene.fighter(pusher)) or pusher, squares[-1])
        if pusher == selected:
            yield Caption(squares[-1], tr("Moved {metres} m", metres=scene.grid.length(squares)), theme.WHITE)


def _legal_targets(scene: Scene, fighter: Fighter) -> Iterator[int]:
    """Those whom the announced action reaches from here, and those who could be charged."""
    id, announced, charging = fighter.id, fighter.announcement, Announcement(action=Action.CHARGE)
    for foe in (foe for foe in scene.enemies(id) if scene.square(foe)):
        reached = announced.spec.needs_reach and not reach_miss(scene, id, announced, foe)
        near = (scene.distance(id, foe) or 0) <= charge.LONGEST_RUN + 1
        if reached or (near and not charge.lane(scene, id, charging.aimed_at(foe)).fault):
            yield foe


def _cadre_marks(scene: Scene, selected: int | None, squares: dict[int, Square]) -> Iterator[Mark]:
    """Each Cadre is one outline around its fighters. The selected fighter's is named."""
    for id, cadre in cadres(scene).items():
        under = [
            s for one in (id, *cadre) if one in squares for s in footprint(squares[one], scene.size(one))
        ]
        if not under:
            continue
        xs, ys = zip(*under, strict=True)
        box = list(product(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)))
        yield Area(box, theme.BAD_TEXT, 0.2 if id == selected else 0.1)
        if id == selected:
            yield Caption((min(xs), min(ys)), tr("Cadre: {who}", who=scene.name(id)), theme.BAD_TEXT)


def standing_marks(scene: Scene, selected: int | None) -> Iterator[Mark]:
    squares = scene.squares()
    yield from litter_marks(
        (thing.square, word(thing.item.gear.name.message)) for thing in lying(scene).values()
    )
    for holder in scene.fighters:
        if holder.holds in squares and holder.id in squares:
            yield Trail((squares[holder.id], squares[holder.holds]), theme.ACCENT, 7, arrow=False)
    if scene.phase in (Phase.ANNOUNCE, Phase.ADAPT):
        yield from _cadre_marks(scene, selected, squares)
    if scene.phase is Phase.ANNOUNCE:
        if selected in squares and scene.in_fight(selected) and scene.can_act(selected):
            yield targets_lit(scene, _legal_targets(scene, scene.fighter(selected)))
        for fighter in scene.fighters:
            if scene.can_act(fighter.id):
                yield from _announced(scene, fighter, squares, fighter.id == selected)
    elif scene.phase is Phase.ADAPT:
        result = preview_turn(scene)
        for fighter in scene.fighters:
            if fighter.acting:
                yield from _allocated(result, fighter, fighter.id == selected)
        yield from _shoves(result, selected)
