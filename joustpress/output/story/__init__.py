"""The narrator: a record in, prose out."""
