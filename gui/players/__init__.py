"""The players' screen. Only `controller.py` and `framing.py` are imported before it is opened."""
