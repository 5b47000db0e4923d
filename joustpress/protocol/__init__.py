"""What a game gives to the rest of joustpress. Nothing here knows any one game."""
