"""A round's words once they are published: how they are kept, edited and brought up to date."""
