"""Golf's cards, rules, games and results. No Qt."""
