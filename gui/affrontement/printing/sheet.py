"""The printed sheet. With no character, it is blank."""

from collections import Counter

from gui.affrontement.explain import about, gear_figures
from gui.affrontement.sheet.boxes import card_boxes, endurance_boxes, willpower_boxes
from gui.printing.column import Column
from gui.printing.sheet import experience
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.boxes import Box
from model.affrontement.rules.defence import OPENINGS, defence_of
from model.affrontement.state.backgrounds import Background
from model.affrontement.state.cards import HELD_PILES, Face, Pile
from model.affrontement.state.gear import Arm, Carry
from model.affrontement.state.options import HouseRules
from model.affrontement.state.sheet import HIGHEST_WILLPOWER, Character, RuleState
from model.affrontement.state.traits import ABILITY_GROUPS, ATTRIBUTE_GROUPS, HIGHEST, Trait, lowest
from model.core.messages import say
from model.core.state import State


def _traits(column: Column, character: Character | None) -> None:
    for groups in (ATTRIBUTE_GROUPS, ABILITY_GROUPS):
        with column.split(1, 1, 1) as thirds:
            for third, (group, traits) in zip(thirds, groups.items(), strict=True):
                third.heading(word(group))
                for trait in traits:
                    value = character.rating(trait) if character else lowest(trait)
                    capped = character.usable(trait) if character else value
                    limit = tr("{trait} ({cap} in this gear)", trait=word(trait), cap=capped)
                    third.rating(limit if capped < value else word(trait), value, HIGHEST)


def _gauges(character: Character, rules: HouseRules) -> list[tuple[str, list[Box]]]:
    return [
        (tr("{count} HP", count=character.vitality), card_boxes(character, Pile.WOUNDS, rules)),
        (tr("up to the Willpower left"), card_boxes(character, Pile.DISTURBANCES, rules)),
        (str(character.max_endurance), endurance_boxes(character)),
        (str(character.max_willpower), willpower_boxes(character)),
    ]


def _blank_gauges(rules: HouseRules) -> list[tuple[str, list[Box]]]:
    """Boxes that only the sturdier have are dashed."""
    least = Character(name="-", side=0)
    most = least.but(traits={Trait.STAMINA: HIGHEST}, max_willpower=HIGHEST_WILLPOWER)

    def between(fewest: int, count: int) -> list[Box]:
        return [Box(doubtful=n >= fewest) for n in range(count)]

    wounds, upsets = (
        [*between(least.bearable(pile, rules), most.bearable(pile, rules)), Box(icon="out")]
        for pile in HELD_PILES
    )
    return [
        (tr("HP = Stamina + 4"), wounds),
        (tr("up to the Willpower left"), upsets),
        (tr("Stamina × 3"), between(least.max_endurance, most.max_endurance)),
        ("", between(least.max_willpower, most.max_willpower)),
    ]


def _health(column: Column, character: Character | None, rules: HouseRules) -> None:
    titles = (*map(word, HELD_PILES), word(say("term.endurance")), word(say("term.willpower")))
    gauges = _gauges(character, rules) if character else _blank_gauges(rules)
    for pair in (0, 2):
        with column.split(1, 1) as halves:
            for index, half in enumerate(halves, start=pair):
                half.gauge(titles[index], *gauges[index])
                if character and index < len(HELD_PILES):
                    # From `shown` alone, so that a face-down card stays unknown.
                    cards = character.held(HELD_PILES[index])
                    held = Counter(word(card.shown) if card.shown else tr("Face down") for card in cards)
                    half.remark(" · ".join(f"{name} ×{n}" if n > 1 else name for name, n in held.items()))
    column.take(6)
    states = [(word(state), character is not None and state in character.states) for state in RuleState]
    column.choices(states, across=len(states))


def _backgrounds(column: Column, character: Character | None) -> None:
    column.heading(tr("Backgrounds"))
    for background in Background:
        column.rating(word(background), character.background(background) if character else 0, HIGHEST)
    weakness = character.weakness if character else None
    column.field(tr("Social weakness"), word(weakness) if weakness else "")
    experience(column, character)


def _specialities(column: Column, character: Character | None) -> None:
    column.heading(tr("Specialities"))
    specialities = [(trait, name) for trait in Trait if character and (name := character.speciality(trait))]
    for trait, name in column.listed(specialities):
        column.entry(word(trait), name)
    column.blank_lines(len(specialities), 2)


def _arm_details(arm: Arm) -> str:
    details = [
        word(arm.gear.ability),
        gear_figures(arm.gear),
        tr("Fitted with a sight").lower() if arm.sight else "",
        word(arm.carry),
        "" if arm.loaded else tr("unloaded"),
    ]
    return " · ".join(filter(None, details))


def _defence(column: Column, character: Character | None) -> None:
    if character is None:
        column.heading(word(Pile.DEFENCE))
        column.blank_lines(0, 2)
        counts = (str(OPENINGS), "", "")
    else:
        defence = defence_of(character)
        column.heading(word(Pile.DEFENCE), tr("{count:# card|# cards}", count=len(defence)))
        wear = {share.piece.id: share.wear for share in defence.shares}
        for piece in column.listed(character.pieces):
            details = [gear_figures(piece.gear), *([] if piece.carry is Carry.DRAWN else [word(piece.carry)])]
            ticks = [n < piece.worn for n in range(wear.get(piece.id, 0))]
            column.entry(word(piece.gear.name.message), " · ".join(details), ticks, word(Face.WEAR))
        column.blank_lines(len(character.pieces), 1)
        counts = (str(defence.opening), str(defence.protection), str(defence.wear))
    faces = (Face.OPENING, Face.PROTECTION, Face.WEAR)
    with column.split(1, 1, 1) as thirds:
        for third, face, count in zip(thirds, faces, counts, strict=True):
            third.field(word(face), count)


def _belongings(column: Column, character: Character | None) -> None:
    arms = character.arms if character else ()
    column.heading(tr("Weapons"))
    for arm in column.listed(arms):
        column.entry(word(arm.gear.name.message), _arm_details(arm))
    column.blank_lines(len(arms), 3)
    _defence(column, character)
    gifts = [
        (f"{word(gift)} ×{rank}" if rank > 1 else word(gift), about(gift))
        for gift, rank in Counter(character.gifts if character else ()).items()
    ] + [(gift.name, gift.note) for gift in (character.noted_gifts if character else ())]
    column.heading(tr("Gifts"))
    for name, effect in column.listed(gifts):
        column.entry(name, effect)
    column.blank_lines(len(gifts), 3)


def lay_out(column: Column, state: State, id: int | None) -> None:
    character = state.find(Character, id)
    _traits(column, character)
    _health(column, character, state.get(HouseRules))
    with column.split(1, 2) as (narrow, wide):
        _backgrounds(narrow, character)
        _belongings(wide, character)
        _specialities(wide, character)
