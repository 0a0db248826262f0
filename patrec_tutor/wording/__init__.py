"""English and Chinese side by side: a file a method, and the vocabulary that the marker listens for."""
