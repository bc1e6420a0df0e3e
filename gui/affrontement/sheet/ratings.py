"""The dots of a trait or a Historique, on a sheet being filled in."""

from collections.abc import Callable

from gui.document.document import CampaignDocument
from gui.text.wording import word
from gui.widgets.dots import Rating
from model.affrontement.commands.creation import SetBackground
from model.affrontement.commands.sheet import SetTrait
from model.affrontement.state.backgrounds import Background
from model.affrontement.state.traits import HIGHEST, Trait, lowest


def editable_rating(document: CampaignDocument, name: Trait | Background, who: Callable[[], int]) -> Rating:
    """Dots that write on the sheet of whichever character `who` gives."""

    def write(value: int) -> None:
        value = min(HIGHEST, value)
        if isinstance(name, Trait):
            document.submit(SetTrait(character=who(), trait=name, value=max(lowest(name), value)))
        else:
            document.submit(SetBackground(character=who(), background=name, value=value))

    rating = Rating(word(name), HIGHEST)
    rating.wanted.connect(write)
    return rating
