"""The cards still to be drawn. They are state, so a Narration can wait for a real card across a restart."""

from typing import Annotated, Literal, Self

from pydantic import Field

from model.affrontement.state.cards import Face, Pile
from model.core.frozen import Frozen
from model.core.state import Entity


class _Step(Frozen):
    beat: int | None = None  # whose beat it belongs to


class Deal(_Step):
    step: Literal["deal"] = "deal"
    who: int
    pile: Pile
    face_up: bool
    by: int | None = None
    face: Face | None = None  # named in advance by the GM


class Reveal(_Step):
    step: Literal["reveal"] = "reveal"
    who: int
    pile: Pile
    card: int | None = None  # none: the oldest that is face down
    peek: bool = False
    face: Face | None = None


class LayDownOffer(_Step):
    """A card that its holder has seen, and whose effects wait: a gift lets them lay it face down."""

    step: Literal["choice"] = "choice"
    who: int
    card: int


class Blow(_Step):
    """Successes that go through the Défense deck before they become Blessures."""

    step: Literal["blow"] = "blow"
    who: int
    hits: int
    by: int | None = None
    planted: int | None = None  # Ouvertures played in place of draws; none until the blow's turn comes
    drawn: tuple[str, ...] = ()


class OpeningSearch(_Step):
    """The Défense cards shown to someone who seeks an opening."""

    step: Literal["probe"] = "probe"
    who: int
    by: int
    successes: int
    drawn: tuple[str, ...] = ()


class Disturbing(_Step):
    """Successes that become Perturbations."""

    step: Literal["upset"] = "upset"
    who: int
    by: int
    hits: int


CardStep = Deal | Reveal | LayDownOffer
ActionStep = Blow | OpeningSearch | Disturbing
Step = CardStep | ActionStep


class PendingDraws(Entity):
    """An action's cards, and those that their effects call for, all come before the next action's."""

    kind = "agenda"
    cards: tuple[Annotated[CardStep, Field(discriminator="step")], ...] = ()
    actions: tuple[Annotated[ActionStep, Field(discriminator="step")], ...] = ()

    @property
    def next(self) -> Step | None:
        return self.cards[0] if self.cards else self.actions[0] if self.actions else None

    def without(self, who: int) -> Self:
        return self.but(
            cards=[step for step in self.cards if step.who != who],
            actions=[step for step in self.actions if step.who != who],
        )
