"""Keeps exceptions out of Qt's own calls to our widgets.

PySide leaves an exception from `resizeEvent` or `sizeHint` pending while Qt carries on, and the process
crashes at the next override. So each override reports its own, and gives Qt a harmless answer.
"""

import sys
from collections.abc import Callable
from functools import cache, wraps
from types import FunctionType
from typing import Any

from PySide6.QtCore import QObject, QSize

# Where None would not do. PySide turns it into a default value otherwise, with a warning.
_ANSWERS: dict[str, object] = {
    "event": False,
    "eventFilter": False,
    "sizeHint": QSize(0, 0),
    "minimumSizeHint": QSize(0, 0),
    "heightForWidth": -1,
}


def _guarded(method: Callable[..., object], answer: object) -> Callable[..., object]:
    @wraps(method)
    def guarded(*args: object, **named: object) -> object:
        try:
            return method(*args, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return answer

    return guarded


@cache
def _qt_names(kind: type) -> frozenset[str]:
    """`hasattr` would search all the class's enums for each name that is not there."""
    return frozenset(name for base in kind.__mro__ for name in vars(base) if not name.startswith("_"))


def _guard(kind: Any) -> None:
    """An override is any method of ours that has the name of one of Qt's."""
    if kind.__module__.startswith("gui."):
        qt_class = next(base for base in kind.__mro__ if base.__module__.startswith("PySide6."))
        for name, method in list(vars(kind).items()):
            if isinstance(method, FunctionType) and name in _qt_names(qt_class):
                setattr(kind, name, _guarded(method, _ANSWERS.get(name)))


def _init_subclass(kind: Any, /, **options: object) -> None:
    super(QObject, kind).__init_subclass__(**options)  # such as `Generic`'s
    _guard(kind)


def _descendants(kind: Any) -> set[type]:
    return {found for child in kind.__subclasses__() for found in (child, *_descendants(child))}


@cache
def guard_overrides() -> None:
    """Of our classes so far, and of those that screens imported later will define."""
    for kind in _descendants(QObject):
        _guard(kind)
    QObject.__init_subclass__ = classmethod(_init_subclass)  # type: ignore[assignment, method-assign]
