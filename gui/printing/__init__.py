"""Sheets and cards on A4 pages."""
