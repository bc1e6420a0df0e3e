"""Where the shipped data lies: beside this package, in a checkout as in an install."""

import csv
import json
from pathlib import Path
from typing import Any

RESOURCES = Path(__file__).resolve().parent.parent / "resources"


def shipped_table(name: str) -> list[dict[str, str]]:
    """The rows of a shipped CSV file, without their empty cells."""
    with (RESOURCES / name).open(encoding="utf-8", newline="") as file:
        return [{column: cell for column, cell in row.items() if cell} for row in csv.DictReader(file)]


def shipped_json(name: str) -> Any:
    return json.loads((RESOURCES / name).read_text(encoding="utf-8"))
