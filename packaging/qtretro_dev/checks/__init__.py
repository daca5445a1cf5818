"""What `dev.py check` runs besides ruff, mypy and the generators."""
