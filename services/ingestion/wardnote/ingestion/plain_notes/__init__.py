"""A folder of notes as one stay."""
