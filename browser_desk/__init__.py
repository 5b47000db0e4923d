"""Builds the desk that runs in a browser with nothing installed. See docs/browser-desk.md."""
