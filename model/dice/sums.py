"""Sums that remember their steps, so that the arithmetic can be shown."""

from model.core.frozen import Frozen
from model.core.messages import Message


class Term(Frozen):
    label: Message
    value: int


def terms(*steps: tuple[Message, int]) -> list[Term]:
    """The terms of a sum, without those worth nothing."""
    return [Term(label=label, value=value) for label, value in steps if value]
