"""The interface: Qt widgets that show the model and submit commands to it.

What follows comes before any other import. It spares three things, which each took a tenth of the launch.
"""

import gc
import os
import sys

# Looking for garbage among modules that are here to stay. The window lowers it once it is drawn.
gc.set_threshold(1_000_000)
# Looking for pydantic plugins in every installed package.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")

# PySide reading each module that is imported after it, in case that one asks for snake_case names.
import model  # noqa: E402, F401, I001
import PySide6.QtCore  # noqa: E402, F401

if features := sys.modules.get("shibokensupport.feature"):
    vars(features)["_mod_uses_pyside"] = lambda _module: False
