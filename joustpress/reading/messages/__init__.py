"""Players' private messages: what is the same in every game."""
