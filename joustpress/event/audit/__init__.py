"""The audit: playing a published record again, and saying where it first differs."""
