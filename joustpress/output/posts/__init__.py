"""Forum posts: laid out once, then written and split for each forum."""
