"""Syntactic recognition."""
