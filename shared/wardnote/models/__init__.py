"""Inference engines and model-server clients, imported only when used."""
