"""The wiring that joins the services: runners, the Python API and experiments."""
