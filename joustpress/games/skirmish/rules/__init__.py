"""The rules of Dark Ages foot combat. `events` lists what they write in the record."""
