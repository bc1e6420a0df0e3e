"""The interface: Qt widgets that show the model and submit commands to it.

What follows comes before any other import. It spares four things, which together took a quarter of a launch.
"""

import gc
import os
import sys
from enum import EnumType
from types import ModuleType

# Looking for garbage among modules that are here to stay. The window lowers it once it is drawn.
gc.set_threshold(1_000_000)

# A fallback that slows every enum, and Qt's have 3,000 members. It finds nothing, and Python 3.12 dropped it.
if "__getattr__" in vars(EnumType):
    type.__delattr__(EnumType, "__getattr__")

import pydantic  # noqa: E402

# Looking for pydantic plugins and, with the versions that ask no more of it, loading what would.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
if pydantic.VERSION < "2.15":
    vars(no_plugins := ModuleType("pydantic.plugin._loader"))["get_plugins"] = tuple
    sys.modules.setdefault(no_plugins.__name__, no_plugins)

import model  # noqa: E402, F401, I001
import PySide6.QtCore  # noqa: E402, F401

# PySide looking at each import that follows its own, in case that one asks for snake_case names.
if features := sys.modules.get("shibokensupport.feature"):
    vars(features).update(dict.fromkeys(("feature_import", "feature_imported"), lambda *_, **_named: None))
