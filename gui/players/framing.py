"""Which part of the map the players' screen shows."""

from enum import Enum
from typing import TYPE_CHECKING

from gui.text.language import later

if TYPE_CHECKING:
    pass


class Framing(Enum):
    FOLLOW = later("Follow my view")
    FIT = later("Show all that is explored")
    FROZEN = later("Freeze the present view")
