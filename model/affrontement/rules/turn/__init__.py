"""The flow of a turn: Annonce, Adaptation, Narration. It says when each rule applies, and holds none."""
