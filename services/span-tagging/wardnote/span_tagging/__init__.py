"""Finds medical decisions in notes."""
