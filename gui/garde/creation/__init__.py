"""The steps of guided creation."""
