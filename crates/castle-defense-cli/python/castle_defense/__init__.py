"""The castle-defense command. This package has no API; it only starts the command."""
