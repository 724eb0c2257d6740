"""The LogBuilder for MIMIC-IV (thesis 3.4.5)."""
