"""One package for each game. The rest of joustpress reaches them through `registry` alone."""
