"""The Table screen: the board with its toolbar, the fight panel and the log."""
