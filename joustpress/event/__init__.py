"""An event under way: playing a round, the ledger, seals, forecasts and the audit."""
