"""Garde, after a forum post by Lews: wound and fatigue boxes, action points and a guard gauge."""
