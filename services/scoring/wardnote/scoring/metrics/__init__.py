"""Scores generated sections against references: the eight Discharge Me metrics, and what they miss."""
