"""The printed sheet. With no character, it is blank."""

from math import ceil

from gui.garde.text.explain import degree, guard_figures, guard_level, out_state, penalties
from gui.garde.widgets.boxes import guard_boxes, level_boxes
from gui.printing.column import INDENT, LINE, Column
from gui.printing.lettering import write
from gui.printing.sheet import experience
from gui.text.language import signed, tr
from gui.text.wording import word
from gui.widgets.boxes import BOX, Box
from gui.widgets.inks import IN_PRINT, unhinted
from model.core.messages import say
from model.core.state import State
from model.garde.rules.action_points import point_terms, points_once_healed, round_points
from model.garde.rules.guard import guard_of
from model.garde.state.degrees import DEGREES, HIGHEST, as_degree
from model.garde.state.gear import FIST, Armoury, Score
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character, Gauge
from model.garde.state.skills import HIGHEST_SKILL, shipped_skills, skill_term

BLANK_POINTS = 10
SKILL_WIDTH = 330
DEGREE_WIDTH = 84
WEAPON_SHARES = (2.6, 1.5, 1, 1.15, 1, 1, 1, 1.15, 1)
ARMOUR_SHARES = (2.4, 1.2, 1.4, 1)


def _degrees(column: Column, character: Character | None) -> None:
    values = (character.body, character.mind) if character else (0, 0)
    column.heading(tr("Body and Mind"))
    for name, value in zip((say("term.body"), say("term.mind")), values, strict=True):
        column.rating(word(name), value, HIGHEST, f"{value} · {degree(value)}" if value else "", DEGREE_WIDTH)


def _points(column: Column, scene: Scene, character: Character | None) -> None:
    title = word(say("term.points"))
    if character is None:
        column.heading(title)
        column.counters(BLANK_POINTS)
        column.remark(tr("(Body + analysis skill) ÷ 2 + Handling − wound penalty"))
        column.field(tr("Analysis skill"))
        return
    count, (base, *others) = round_points(scene, character.id), point_terms(scene, character.id)
    column.heading(title, tr("{count} a round", count=count))
    column.counters(points_once_healed(scene, character.id))
    column.remark(" · ".join([word(base.label), *(f"{word(t.label)} {signed(t.value)}" for t in others)]))


def _guard(column: Column, character: Character | None) -> None:
    title = word(say("term.guard"))
    if character is None:
        column.gauge(title, "", [Box(doubtful=True)] * HIGHEST_SKILL)
        with column.split(2, 1) as (left, right):
            left.field(tr("Guard skill"))
            right.field(tr("Potential"))
        column.take(3)
    else:
        guard = guard_of(character)
        column.gauge(title, guard_level(guard) if guard.full or guard.damage else "", guard_boxes(guard))
        column.remark(guard_figures(character, skill_term(character.guard_skill)))
    column.remark(tr("1 AP fills 2 boxes. Guard = (full − damaged) ÷ 2, at least 1."))


def _blank_boxes(level: int) -> list[Box]:
    """Above level 1, whether there is a second box depends on Body."""
    icon = "out" * (level == HIGHEST)
    return [Box(icon=icon), Box(icon=icon, doubtful=level > 1)]


def _harm(column: Column, character: Character | None) -> None:
    effects = penalties(character) if character else []
    column.heading(
        tr("Health"), out_state(character) if character and character.is_out else " · ".join(effects)
    )
    with column.split(3, 2, 2) as (names, *tracks):
        names.take(LINE)
        for level in DEGREES:
            line = names.take(BOX + 4).adjusted(INDENT, 0, 0, -2)
            write(column.painter, line, f"{level}  {degree(level, feminine=True)}", unhinted(12))
        for gauge, track in zip(Gauge, tracks, strict=True):
            write(
                column.painter, track.take(LINE), word(gauge).upper(), unhinted(9, bold=True), IN_PRINT.soft
            )
            for level in DEGREES:
                boxes = level_boxes(character, gauge, level) if character else _blank_boxes(level)
                track.boxes(track.take(BOX + 4), boxes)
    if character is None:
        column.remark(tr("A level has two boxes up to Body, and one above."))
    column.remark(tr("Penalty = Wound − what Fatigue leaves of Mind."))
    column.remark(tr("Die cap = 6 − what Fatigue has over Mind."))


def _skills(column: Column, character: Character | None) -> None:
    keys = list(dict.fromkeys((*shipped_skills(), *(character.skills if character else ()))))
    values = {key: character.skill(key) if character else 0 for key in keys}
    if column.longest_list is not None:  # a list that may be cut keeps its best
        keys.sort(key=lambda key: -values[key])
    column.heading(tr("Skills"))
    across = int(column.width // SKILL_WIDTH)
    down = ceil((len(keys) + len(column.spare(len(keys), 16))) / across)
    with column.split(*[1] * across) as parts:
        for index, part in enumerate(parts):
            own = keys[index::across] if column.longest_list is not None else keys[index * down :][:down]
            for key in part.listed(own):
                figure = f"{values[key]} · {degree(as_degree(values[key]))}" if values[key] else ""
                part.rating(word(skill_term(key)), values[key], HIGHEST_SKILL, figure, DEGREE_WIDTH)
            for _ in range(down - len(own) if column.roomy else 0):
                part.blank_rating(HIGHEST_SKILL, DEGREE_WIDTH)


def _weapons(column: Column, armoury: Armoury, character: Character | None) -> None:
    inertia = word(say("term.inertia"))
    keys = list(dict.fromkeys((character.in_hand, *character.weapons, FIST) if character else (FIST,)))
    column.heading(tr("Weapons"))
    titles = ["", tr("Skill"), *map(word, Score), inertia, word(say("term.handling")), tr("Reach")]
    column.row(titles, WEAPON_SHARES, head=True)
    for key in column.listed(keys):
        weapon = armoury.weapons[key]
        skill = word(skill_term(weapon.skill)) + (f" {character.skill(weapon.skill)}" if character else "")
        figures = [*(str(weapon.of(score)) for score in Score), str(weapon.inertia)]
        figures += [signed(weapon.handling) if weapon.handling else "0", f"{weapon.reach} m"]
        in_hand = character is not None and key == character.in_hand
        column.row([word(weapon.name.message), skill, *figures], WEAPON_SHARES, bold=in_hand)
    for _ in column.spare(len(keys), 5):
        column.row([""] * len(WEAPON_SHARES), WEAPON_SHARES)


def _armour(column: Column, armoury: Armoury, character: Character | None) -> None:
    titles = (say("term.resistance"), say("term.padding"), say("term.inertia"))
    column.heading(tr("Armour"))
    column.row(["", *map(word, titles)], ARMOUR_SHARES, head=True)
    if character:
        armour = armoury.armours[character.armour]
        figures = [str(armour.resistance), str(armour.padding), str(armour.inertia)]
        column.row([word(armour.name.message), *figures], ARMOUR_SHARES, bold=True)
    for _ in column.spare(bool(character), 2):
        column.row([""] * len(ARMOUR_SHARES), ARMOUR_SHARES)


def lay_out(column: Column, state: State, id: int | None) -> None:
    character = state.find(Character, id)
    with column.split(1, 1) as (left, right):
        _degrees(left, character)
        _points(left, Scene(state), character)
        _guard(left, character)
        _harm(right, character)
    _skills(column, character)
    _weapons(column, state.get(Armoury), character)
    column.take(4)
    column.remark(
        tr(
            "Wound = Severity − what Penetration leaves of Resistance. "
            "Fatigue = Shock − what Impact leaves of Padding."
        )
    )
    with column.split(2, 1) as (wide, narrow):
        _armour(wide, state.get(Armoury), character)
        experience(narrow, character)
