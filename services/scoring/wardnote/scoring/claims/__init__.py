"""Reads a sentence as claims: what it names, and the numbers, times and qualifiers that belong to each."""
