"""The checkout's root is the package, and pyproject.toml cannot find what lies inside that."""

from setuptools import find_packages, setup

inside = find_packages(exclude=["benchmarks*"])
packages = ["greensward", "greensward.presets", *(f"greensward.{name}" for name in inside)]
# With its own name given, setuptools leaves this script out of the package.
setup(script_name="setup.py", packages=packages)
