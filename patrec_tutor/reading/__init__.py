"""Files to problems, and written answers to claims."""
