"""The five-column log (thesis 3.2.1), as CSV or xlsx."""
