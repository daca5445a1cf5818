"""A round: nine deals, played as holes against the Pro."""
