"""The Pro: a strong player who does not see the draw pile's order. docs/pro.md explains it."""
