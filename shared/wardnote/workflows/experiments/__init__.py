"""The thesis's experiments, run from one recipe."""
