"""QLoRA training of one adapter for each section."""
