"""Bayes decisions."""
