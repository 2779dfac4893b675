"""Built-in scenes as TOML recipes."""
