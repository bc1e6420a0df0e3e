"""What a character, a body or a square holds beside weapons and armour."""

import re
from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, StringConstraints

from model.core.frozen import Frozen
from model.core.messages import InvalidCommand, Name, say
from model.core.spelling import folded, spellings
from model.core.texts import NAME_LIMIT, Title

RICHEST = 10_000_000
MOST_STACKS = 200
LARGEST_STACK = 99_999
NOTE_LIMIT = 2000

_WRITTEN = re.compile(r"((?:[^:]|::)*+)(?::(.*))?", re.DOTALL)
_COUNT_LAST = re.compile(r"(.+?)(?:\s?[×*]|\sx)\s?([0-9]{1,9})(?: \[(.+)\])?", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"([0-9]{1,9})(?:\s?[×*]\s?|\s?x\s|\s)(\D.*)", re.IGNORECASE)


class Item(Frozen):
    name: Title
    count: int = Field(default=1, ge=0, le=LARGEST_STACK)
    note: Annotated[str, StringConstraints(max_length=NOTE_LIMIT)] = ""
    # The name of the weapon whose shots count it down. A key would mean nothing in another campaign.
    ammunition_for: Title | None = None

    @classmethod
    def read(cls, text: str) -> Self:
        """`12 arrows`, `arrows ×12 [Bow]` or `potion: heals`. A colon in a name is doubled."""
        match = _WRITTEN.fullmatch(text)
        assert match
        head, note = " ".join(match[1].replace("::", ":").split()), (match[2] or "").strip()
        name, count, weapon = head, 1, None
        if len(head) <= 3 * NAME_LIMIT and (last := _COUNT_LAST.fullmatch(head)):
            name, count, weapon = last[1].strip(), int(last[2]), last[3] and last[3].strip()
        elif first := _COUNT_FIRST.fullmatch(head):
            name, count = first[2].strip(), int(first[1])
        if not 0 < len(name) <= NAME_LIMIT or len(weapon or "") > NAME_LIMIT:
            raise InvalidCommand(say("error.name", limit=NAME_LIMIT))
        if count > LARGEST_STACK or len(note) > NOTE_LIMIT:
            raise InvalidCommand(say("error.item", most=LARGEST_STACK, limit=NOTE_LIMIT))
        return cls(name=name, count=count, note=note, ammunition_for=weapon or None)

    @property
    def written(self) -> str:
        """What `read` reads back."""
        plain = (
            self.count == 1
            and not (self.ammunition_for or self.note)
            and self.name.replace(" ", "").isalpha()
        )
        plain = plain and len(self.name) > len("nothing")  # “None” or “Rien” would read as an empty cell
        head = self.name if plain else f"{self.name} ×{self.count}"
        head += f" [{self.ammunition_for}]" if self.ammunition_for else ""
        return head.replace(":", "::") + (f" : {self.note}" if self.note else "")

    def feeds(self, weapon: Name) -> bool:
        return self.ammunition_for is not None and folded(self.ammunition_for) in spellings(weapon)


Items = Annotated[tuple[Item, ...], Field(max_length=MOST_STACKS)]
Purse = Annotated[int, Field(ge=0, le=RICHEST)]


def stacked(items: Sequence[Item], more: Item) -> list[Item]:
    """It joins a stack of the same name and note, if there is one."""
    for place, item in enumerate(items):
        if (item.name.casefold(), item.note) == (more.name.casefold(), more.note):
            return [*items[:place], item.but(count=item.count + more.count), *items[place + 1 :]]
    if len(items) >= MOST_STACKS:
        raise InvalidCommand(say("error.too_many_items", most=MOST_STACKS))
    return [*items, more]
