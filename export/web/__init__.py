"""A scene as a web page, or as a module for a three.js scene."""
