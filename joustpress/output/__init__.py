"""Everything that is made from a record: the story, posts, site and arms. It knows no game."""
