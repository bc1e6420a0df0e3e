"""The whole log: to read, search, export and replay."""
