"""The rules of the joust. `events` lists what they write in the record."""
