"""The finishes, which repaint a render in gouache, watercolor or ink."""
