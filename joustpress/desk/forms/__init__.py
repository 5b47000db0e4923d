"""Forms that are made from the key tables in `reading`."""
