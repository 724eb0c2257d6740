"""How events reach ingestion, and how it finds the stay that an event names."""
