"""Checks claims against what the record states."""
