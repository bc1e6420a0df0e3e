"""Remembers what was derived from an entity."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

# Positional only: a keyword would be no part of the key.
A = TypeVarTuple("A")
R = TypeVar("R")


def by_identity(size: int) -> Callable[[Callable[[*A], R]], Callable[[*A], R]]:
    """Like `lru_cache`, but without hashing: 100,000 walls would take longer to hash than to use."""

    def decorate(work: Callable[[*A], R]) -> Callable[[*A], R]:
        # The arguments are kept with the result, so that their ids cannot be given to other objects.
        known: dict[object, tuple[object, R]] = {}

        @wraps(work)
        def remembering(*args: *A) -> R:
            key = id(*args) if len(args) == 1 else (*map(id, args),)
            if (found := known.get(key)) is None:
                if len(known) >= size:
                    known.pop(next(iter(known)), None)
                found = known[key] = (args, work(*args))
            return found[1]

        return remembering

    return decorate
