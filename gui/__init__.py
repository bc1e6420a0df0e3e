"""The interface: Qt widgets that show the model and submit commands to it."""

from gui import quick_start

# Before any other import.
quick_start.postpone_garbage_collection()
quick_start.drop_enum_fallback()
quick_start.skip_pydantic_plugins()

import model  # noqa: E402, F401 (before PySide, which slows each import that follows it)

quick_start.import_pyside()
