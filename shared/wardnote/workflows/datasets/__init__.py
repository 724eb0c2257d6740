"""Training and test data from any source that holds past summaries."""
