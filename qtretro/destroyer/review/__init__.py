"""The look back at a finished battle, shot by shot."""
