"""Verifies sentences against the record, gates drafts and scores them."""
