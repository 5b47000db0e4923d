"""joustpress runs play-by-post tourneys from one YAML file."""

__version__ = "0.1.0"
