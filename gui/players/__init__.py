"""The players' screen. Only `controller.py` is imported before it is opened."""
