"""What the board shows, and what gestures on it mean."""
