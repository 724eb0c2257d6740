"""The stages as separate services: their workers, and what operators do with them."""
