"""What a tourney file says of the joust: knights, ploys and house rules."""
