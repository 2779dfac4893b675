"""Functions of sockets that build in a geometry tree and a shader tree alike."""
