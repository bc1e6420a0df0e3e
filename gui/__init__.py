"""The interface: Qt widgets that show the model and submit commands to it."""

import builtins
import gc
import os

# These come before any other import, since each saves about a tenth of the launch: looking for garbage among
# modules that are here to stay, looking for pydantic plugins in every installed package, and letting PySide
# read the source of each module that is imported, for a `__feature__` that none of ours asks for.
gc.set_threshold(100_000)
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
_plain_import = builtins.__import__
import PySide6.QtCore  # noqa: E402, F401

builtins.__import__ = _plain_import
