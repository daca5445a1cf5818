"""The Windows installer, the macOS bundle and the Debian package. See docs/building.md."""
