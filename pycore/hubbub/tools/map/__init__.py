"""The story map: its data. `web/map/` draws it."""
