"""The screens of Affrontement."""
