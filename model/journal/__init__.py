"""The log read back whole: chapters, what the players know of them, replays and the recap."""
