"""A method's figure, drawn in the terminal or to an image."""
