"""Everything that an organiser or a doubter can do, with every lock and guard."""
