"""Matrices, scatter and feature extraction."""
