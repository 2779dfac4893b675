"""What pyproject.toml cannot say: the packages inside the checkout's root, and the stock."""

import subprocess
import sys
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py

WRITE_STOCK = """
from greensward.core.stock import STOCK
from greensward.upgrades.groups import write_stock
write_stock(STOCK)
"""


class BuildWithStock(build_py):
    """Gives a wheel its node groups ready made, by the very code that the wheel holds."""

    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            Path(self.build_lib, "greensward/core/stock.blend").unlink(missing_ok=True)
            subprocess.run([sys.executable, "-Bc", WRITE_STOCK], cwd=self.build_lib, check=True)


inside = find_packages(exclude=["benchmarks*"])
packages = ["greensward", "greensward.presets", *(f"greensward.{name}" for name in inside)]
# With its own name given, setuptools leaves this script out of the package.
setup(script_name="setup.py", packages=packages, cmdclass={"build_py": BuildWithStock})
