"""Steps to one document model, and that model to the terminal and to files."""
