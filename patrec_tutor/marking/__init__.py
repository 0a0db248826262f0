"""Marks written working: finds the cheapest account of its claims in terms of a method's steps."""
