"""Discriminant functions, and the ways of training them."""
