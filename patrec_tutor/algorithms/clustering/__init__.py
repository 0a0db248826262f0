"""Distances and clustering."""
