"""What both games share of their records: the Records window, its pages, and the Top 10."""
