"""Sums that remember their steps, so that the arithmetic can be shown."""

from model.core.frozen import Frozen
from model.core.memo import by_identity
from model.core.messages import Message


class Term(Frozen, defer_build=False):
    label: Message
    value: int


# Labels and small numbers are mostly the same objects from one roll to the next.
@by_identity(512)
def term_of(label: Message, value: int) -> Term:
    return Term(label=label, value=value)


def terms(*steps: tuple[Message, int]) -> list[Term]:
    """The terms of a sum, without those worth nothing."""
    return [term_of(label, value) for label, value in steps if value]
