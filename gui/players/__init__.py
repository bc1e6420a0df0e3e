"""The players' screen. Only `remote.py` and `phrases.py` are imported before it is opened."""
