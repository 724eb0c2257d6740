"""Clinical knowledge: drugs, tests and conditions, and how to find them in text."""
