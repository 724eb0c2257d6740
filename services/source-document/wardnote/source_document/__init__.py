"""Turns a log into the diary, the patient summary and the facts."""
