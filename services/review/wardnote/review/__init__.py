"""The page and the API where a clinician checks, edits and signs."""
