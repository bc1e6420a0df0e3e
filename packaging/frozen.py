"""Where the built folder's programs start."""

import multiprocessing
import os
import sys

from gui.cli.windowed import supply_streams


def restore_environment() -> None:
    """A PDF viewer that the app starts must load the system's libraries, not the folder's."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    os.environ.pop("QT_PLUGIN_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so the simulator's workers set up their own


if __name__ == "__main__":
    if sys.platform == "linux":
        restore_environment()
    supply_streams()
    # A worker is this same program: it turns off here, before the command line is read.
    multiprocessing.freeze_support()

    from gui.cli.command_line import main

    sys.exit(main())
