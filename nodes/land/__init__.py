"""The stages that shape a ground: terrain, streams, paths and water."""
