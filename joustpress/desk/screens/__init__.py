"""The desk's screens. Each module has one blueprint, called `screen`."""
