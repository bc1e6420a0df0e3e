"""The Personnages screen: the list, the editor, creation and experience."""
