"""The Top 10, statistics, History and handicap."""
