"""Trains taggers by the Otter recipe, and distils the ensemble into the one that is served."""
