"""The interface: Qt widgets that show the model and submit commands to it."""

import gc
import os

# Both come before any other import. Looking for garbage among modules that are here to stay, and for pydantic
# plugins in every installed package, each took about a tenth of the launch.
gc.set_threshold(100_000)
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
