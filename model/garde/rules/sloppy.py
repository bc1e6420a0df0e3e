"""Bâclée: an attack or a feint costs 1 point less, and its test is at −2.

An action always costs at least 1 point, so one that costs just 1 cannot be sloppy.
"""

SLOPPY_MALUS = 2


def sloppy_cost(cost: int, sloppy: bool = True) -> int:
    return max(1, cost - sloppy)


def may_be_sloppy(cost: int) -> bool:
    return sloppy_cost(cost) < cost


def sloppy_choices(cost: int) -> tuple[bool, ...]:
    return (False, True) if may_be_sloppy(cost) else (False,)
