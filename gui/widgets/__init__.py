"""Controls that show a value and report an intention. They know no rule."""
