"""The interface: Qt widgets that show the model and submit commands to it.

What follows comes before any other import. It spares three things, which each took a tenth of the launch.
"""

import gc
import sys
from types import ModuleType

import pydantic

# Looking for garbage among modules that are here to stay. The window lowers it once it is drawn.
gc.set_threshold(1_000_000)

# Loading what looks for pydantic plugins, of which we have none. A later pydantic may ask more of it.
if pydantic.VERSION < "2.15":
    vars(no_plugins := ModuleType("pydantic.plugin._loader"))["get_plugins"] = tuple
    sys.modules.setdefault(no_plugins.__name__, no_plugins)

# PySide looking at each import that follows its own, in case that one asks for snake_case names.
import model  # noqa: E402, F401, I001
import PySide6.QtCore  # noqa: E402, F401

if features := sys.modules.get("shibokensupport.feature"):
    vars(features).update(dict.fromkeys(("feature_import", "feature_imported"), lambda *_, **_named: None))
