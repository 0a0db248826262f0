"""Trees and boosting."""
