"""The PC speaker."""
