"""Characters in and out of a campaign: from the menu, by a drop, or on the command line."""
