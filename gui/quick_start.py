"""Spares a launch the work that Python, pydantic and PySide would do for features that we never use.

All but the first of these reach into a library. The app works the same without any of them, only slower.
"""

import builtins
import gc
import os
import sys
from enum import EnumType
from types import ModuleType
from typing import Any


def postpone_garbage_collection() -> None:
    """The modules are here to stay. The window lowers the threshold once it is drawn."""
    gc.set_threshold(1_000_000)


def drop_enum_fallback() -> None:
    """It finds nothing and slows the making of each member, of which Qt has 3,000. Python 3.12 dropped it."""
    if "__getattr__" in vars(EnumType):
        type.__delattr__(EnumType, "__getattr__")


def skip_pydantic_plugins() -> None:
    """Their loader is slow to import. It is replaced in the versions that are known to ask no more of it."""
    import pydantic

    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    if pydantic.VERSION < "2.15":
        vars(no_plugins := ModuleType("pydantic.plugin._loader"))["get_plugins"] = tuple
        sys.modules.setdefault(no_plugins.__name__, no_plugins)


def import_pyside() -> None:
    """Without compiling its writer of type stubs, nor looking at each later import for snake_case names."""
    usual = builtins.compile

    def all_but_stub_writer(source: Any, filename: Any, *rest: Any, **named: Any) -> Any:
        unused = filename == "shibokensupport/signature/lib/pyi_generator.py"
        return usual("" if unused else source, filename, *rest, **named)

    vars(builtins)["compile"] = all_but_stub_writer
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        vars(builtins)["compile"] = usual
    if features := sys.modules.get("shibokensupport.feature"):
        vars(features).update(
            dict.fromkeys(("feature_import", "feature_imported"), lambda *_, **_named: None)
        )
