"""Items and money. A `holder` is the id of a character, living or not, or of a heap on the ground."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from model.board.board import Board
from model.board.geometry import Square
from model.characters.gear_tables import GearTables
from model.core.command import Command
from model.core.draft import Draft
from model.core.frozen import Frozen
from model.core.items import RICHEST, Item, stacked
from model.core.messages import InvalidCommand, Message, Name, say
from model.core.resources import Gear
from model.core.state import BaseCharacter, State
from model.maps.ground import Heap, heap_at
from model.rulesets.registry import ruleset

Holder = BaseCharacter | Heap


class Spot(Frozen):
    """A square of the ground, which becomes a heap when something is put there."""

    map: int
    square: Square


def holder_of(state: State, id: int) -> Holder:
    return state.find(Heap, id) or state.get(BaseCharacter, id)


def name_of(holder: Holder) -> Message | str:
    return say("term.ground") if isinstance(holder, Heap) else holder.name


def _receiver(draft: Draft, to: int | Spot) -> Holder:
    if isinstance(to, int):
        return holder_of(draft, to)
    if not draft.get(Board, to.map).contains(to.square):
        raise InvalidCommand(say("error.off_board"))
    return heap_at(draft, to.map, to.square) or draft.put(
        Heap(id=draft.new_id(), map=to.map, square=to.square)
    )


def _change(draft: Draft, id: int, **changes: object) -> None:
    holder = draft.put(holder_of(draft, id).but(**changes))
    if isinstance(holder, Heap) and not holder.items and not holder.purse:
        draft.remove(Heap, id)


def _stack(holder: Holder, place: int) -> Item:
    if place >= len(holder.items):
        raise InvalidCommand(say("error.gone"))
    return holder.items[place]


def _replace(draft: Draft, id: int, place: int, *items: Item) -> None:
    held = holder_of(draft, id).items
    _change(draft, id, items=(*held[:place], *items, *held[place + 1 :]))


def _add(draft: Draft, id: int, item: Item) -> None:
    _change(draft, id, items=stacked(holder_of(draft, id).items, item))


def _take(draft: Draft, id: int, place: int, count: int | None) -> Item:
    """An empty stack of ammunition stays on a sheet, or the weapon would never run out."""
    holder = holder_of(draft, id)
    item = _stack(holder, place)
    taken = item.but(count=item.count if count is None else min(count, item.count))
    stays = item.count > taken.count or (item.ammunition_for and isinstance(holder, BaseCharacter))
    _replace(draft, id, place, *[item.but(count=item.count - taken.count)] * bool(stays))
    return taken


def _told(item: Item) -> str:
    return item.name if item.count == 1 else f"{item.name} × {item.count}"


def read_crowns(text: int | str) -> int:
    """As typed, spaces between the thousands included."""
    digits = "".join(str(text).split()) or "0"
    if not re.fullmatch("[0-9]{1,8}", digits) or int(digits) > RICHEST:
        raise InvalidCommand(say("error.purse", most=RICHEST))
    return int(digits)


class SetPurse(Command):
    """`+20` and `-20` change what is there."""

    holder: int | Spot
    crowns: int | str

    def run(self, draft: Draft) -> Message:
        holder, text = _receiver(draft, self.holder), str(self.crowns).strip().replace("−", "-")
        if sign := {"+": 1, "-": -1}.get(text[:1]):
            text = str((holder.crowns or 0) + sign * read_crowns(text[1:]))
        _change(draft, holder.id, purse=read_crowns(text))
        return say("step.edit", who=name_of(holder))


class AddItem(Command):
    holder: int | Spot
    text: str

    def run(self, draft: Draft) -> Message:
        item, holder = Item.read(self.text), _receiver(draft, self.holder)
        _add(draft, holder.id, item)
        return say("step.give", who=name_of(holder), item=item.name)


class _OnAStack(Command):
    holder: int
    place: NonNegativeInt


class EditItem(_OnAStack):
    """With no item, it throws the stack away."""

    item: Item | None

    def run(self, draft: Draft) -> Message:
        holder = holder_of(draft, self.holder)
        name = _stack(holder, self.place).name
        _replace(draft, holder.id, self.place, *filter(None, [self.item]))
        return say("step.change_item", who=name_of(holder), item=name)


class RewriteItem(_OnAStack):
    text: str

    def run(self, draft: Draft) -> Message:
        return EditItem(holder=self.holder, place=self.place, item=Item.read(self.text)).run(draft)


class UseItem(_OnAStack):
    def run(self, draft: Draft) -> Message:
        who, item = name_of(holder_of(draft, self.holder)), _take(draft, self.holder, self.place, 1)
        if not item.count:
            raise InvalidCommand(say("error.gone"))
        if item.note:
            draft.log("log.uses_noted", who=who, item=item.name, note=item.note)
        else:
            draft.log("log.uses", who=who, item=item.name)
        return say("step.change_item", who=who, item=item.name)


def gear_called(state: State, item: Item) -> Gear | None:
    """The weapon or armour that an item is, going by its name."""
    tables = state.get(GearTables)
    gear = tables.namesake(Name(fr=item.name, en=item.name))
    return gear if gear and item.count and gear.key not in tables.essentials else None


def equipment(state: State, holder: Holder) -> list[Gear]:
    """The weapons and armour that could be taken off them, once for each copy."""
    tables = state.get(GearTables)
    keys = holder.gear_keys if isinstance(holder, BaseCharacter) else ()
    own = (tables.offered[key] for key in keys if key in tables.offered and key not in tables.essentials)
    return [gear for gear in own if gear.can_be_taken]


def _unequip(draft: Draft, id: int, gear: Gear, language: str) -> Item:
    count = draft.get(BaseCharacter, id).gear_keys.count(gear.key)
    ruleset(draft.rules).creation().take_back(id, gear.key).run(draft)
    return Item(name=gear.name.in_language(language), count=count)


class EquipItem(_OnAStack):
    """Takes up a weapon, or puts on an armour, that was carried as an item. What it replaces becomes one."""

    language: str = "fr"

    def run(self, draft: Draft) -> Message:
        before = draft.get(BaseCharacter, self.holder)
        if (gear := gear_called(draft, _stack(before, self.place))) is None:
            raise InvalidCommand(say("error.gone"))
        label = ruleset(draft.rules).creation().give(before.id, gear.key).run(draft)
        now = draft.get(BaseCharacter, before.id).gear_keys
        if now.count(gear.key) > before.gear_keys.count(gear.key):
            _take(draft, before.id, self.place, 1)
        for replaced in (old for old in equipment(draft, before) if old.key not in now):
            _add(draft, before.id, Item(name=replaced.name.in_language(self.language)))
        return label


def _deliver(draft: Draft, source: Holder, to: int | Spot, items: Sequence[Item], crowns: int) -> Message:
    receiver = _receiver(draft, to)
    if receiver.id == source.id:
        raise InvalidCommand(say("error.same_holder"))
    things: list[Message | str] = [_told(item) for item in items if item.count]
    if not things and not crowns:
        raise InvalidCommand(say("error.nothing_to_take"))
    for item in (item for item in items if item.count):
        _add(draft, receiver.id, item)
    if crowns:
        _change(draft, receiver.id, purse=read_crowns((receiver.crowns or 0) + crowns))
        things.append(say("term.crowns", count=crowns))
    if isinstance(receiver, Heap):
        draft.log("log.puts_down", who=name_of(source), things=tuple(things))
    else:
        draft.log("log.takes", who=receiver.name, source=name_of(source), things=tuple(things))
    return say("step.hand_over", who=name_of(receiver))


class PassItem(_OnAStack):
    """The whole stack, unless a count is given."""

    to: int | Spot
    count: PositiveInt | None = None

    def run(self, draft: Draft) -> Message:
        source = holder_of(draft, self.holder)
        return _deliver(draft, source, self.to, [_take(draft, source.id, self.place, self.count)], 0)


class PassMoney(Command):
    """All of it, unless a sum is given."""

    holder: int
    to: int | Spot
    crowns: int | str | None = None

    def run(self, draft: Draft) -> Message:
        source = holder_of(draft, self.holder)
        held = source.crowns or 0
        if (crowns := held if self.crowns is None else read_crowns(self.crowns)) > held:
            raise InvalidCommand(say("error.too_poor", who=name_of(source), count=held))
        _change(draft, source.id, purse=held - crowns)
        return _deliver(draft, source, self.to, [], crowns)


class PassGear(Command):
    """A weapon or an armour comes off a sheet, and arrives as an item."""

    holder: int
    gear: str
    to: int | Spot
    language: str = "fr"

    def run(self, draft: Draft) -> Message:
        source = draft.get(BaseCharacter, self.holder)
        if (gear := next((gear for gear in equipment(draft, source) if gear.key == self.gear), None)) is None:
            raise InvalidCommand(say("error.gone"))
        return _deliver(draft, source, self.to, [_unequip(draft, source.id, gear, self.language)], 0)


def has_loot(holder: Holder) -> bool:
    return bool(holder.crowns) or any(item.count for item in holder.items)


class TakeEverything(Command):
    """Items and money. Weapons and armour too, if asked: a beast's are its claws and its hide."""

    holders: Annotated[tuple[int, ...], Field(min_length=1)]
    to: int
    with_gear: bool = False
    language: str = "fr"

    def run(self, draft: Draft) -> Message:
        label = None
        for source in (holder_of(draft, id) for id in dict.fromkeys(self.holders) if id != self.to):
            gear = dict.fromkeys(equipment(draft, source)) if self.with_gear else ()
            if has_loot(source) or gear:
                items = [_take(draft, source.id, place, None) for place in reversed(range(len(source.items)))]
                items = [*items[::-1], *(_unequip(draft, source.id, one, self.language) for one in gear)]
                if source.crowns:
                    _change(draft, source.id, purse=0)
                label = _deliver(draft, source, self.to, items, source.crowns or 0)
        if label is None:
            raise InvalidCommand(say("error.nothing_to_take"))
        return label
