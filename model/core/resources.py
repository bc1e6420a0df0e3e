"""Where the shipped data lies: beside this package, in a checkout as in an install."""

import csv
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from model.core.frozen import Frozen, FrozenDict
from model.core.messages import Name

RESOURCES = Path(__file__).resolve().parents[2] / "resources"


class Gear(Frozen):
    key: str
    name: Name

    @property
    def can_be_taken(self) -> bool:
        return True

    @property
    def takes_ammunition(self) -> bool:
        return False


G = TypeVar("G", bound=Gear)


def gear_table(kind: type[G], name: str) -> Mapping[str, G]:
    """A shipped CSV file, by key. An empty cell takes the field's default."""
    table = {}
    with (RESOURCES / name).open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            names = Name(fr=row.pop("fr"), en=row.pop("en"))
            table[row["key"]] = kind.model_validate(
                {"name": names, **{c: cell for c, cell in row.items() if cell}}
            )
    return FrozenDict(table)


def on_offer(shipped: Mapping[str, G], edited: Mapping[str, G], removed: frozenset[str]) -> Mapping[str, G]:
    if not edited and not removed:
        return shipped
    return {key: gear for key, gear in {**shipped, **edited}.items() if key not in removed}


def own_key(id: int) -> str:
    """For gear that a campaign adds. It stays the same when the gear is renamed."""
    return f"own-{id}"


def shipped_json(name: str) -> Any:
    return json.loads((RESOURCES / name).read_text(encoding="utf-8"))
