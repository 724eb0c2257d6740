"""Turns a hospital's records into one log for each stay."""
