"""The stage: its commands, what lasts on it, and its pictures and sounds."""
