"""Nearest neighbours and density estimates."""
