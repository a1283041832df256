"""Says by which rules a compiled method rounds as it does. Nothing here changes a prediction."""
