"""Jobs across services: the ledger that records them, the queues that wake workers, and the client of both."""
