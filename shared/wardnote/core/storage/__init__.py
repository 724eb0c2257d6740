"""Where artifacts, incoming messages and generated secrets are kept."""
