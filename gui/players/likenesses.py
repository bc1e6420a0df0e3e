"""What those whom the players see look like, on their screen and in the journal's pictures."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QPixmap

from gui.document.likeness import told_apart
from gui.widgets.avatar import Likeness
from model.player_view.view import SeenFighter


def likenesses(
    fighters: Sequence[SeenFighter], pictures: Mapping[str | None, QPixmap | None]
) -> dict[int, Likeness]:
    sides = {
        emblem: told_apart(frozenset(f.name for f in fighters if f.emblem == emblem))
        for emblem in {f.emblem for f in fighters}
    }
    return {
        f.id: Likeness(sides[f.emblem][f.name], f.emblem, f.portrait, pictures.get(f.portrait), f.figure)
        for f in fighters
    }
