"""The web table. It uses only the public API of the package."""
