"""An event that is played round by round: its ledger, seals and amendments."""
