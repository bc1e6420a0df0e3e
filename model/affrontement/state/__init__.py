"""What is stored, and the values that are read straight off it."""
