"""KNavalBattle as the other player."""
