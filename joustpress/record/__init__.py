"""The record: every input used, every event with its cause, every result, and no narration.

A field with a default is left out of the JSON while it holds that default. So a later release
can add such a field without changing the bytes, or the digest, of a round that is already public.
"""
