"""The finishes: compositor groups that repaint a render in gouache, watercolor or ink."""
