"""What everything else is made of: the state, its drafts, commands and messages."""
