"""Coats of arms: read from a blazon or generated, and drawn as SVG."""
