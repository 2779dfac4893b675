"""What a user can add to a scene. Each feature has a package, which `catalog` lists."""
