"""The static site: pages, arms and charts."""
