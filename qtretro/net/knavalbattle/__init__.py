"""Talking to KNavalBattle, which sends XML over plain TCP."""
