"""The screens of Garde."""
