"""Plans paragraphs and has a writer word them."""
