"""The English for the model's message keys."""
