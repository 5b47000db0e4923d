"""Plain statements of fact that posts, pages and commands share. All text here is literal."""
