"""Install the Linux libraries that the bpy wheel and headless EEVEE need, or else name them.

With arguments, install those programs instead: system_libraries.py [PROGRAM...]
"""

import ctypes
import os
import shutil
import subprocess
import sys

# Library: its package in Debian and Ubuntu.
PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libEGL_mesa.so.0": "libegl-mesa0 libgl1-mesa-dri",
    "libGL.so.1": "libgl1",
    "libOpenGL.so.0": "libopengl0",
    "libSM.so.6": "libsm6",
    "libX11.so.6": "libx11-6",
    "libXext.so.6": "libxext6",
    "libXfixes.so.3": "libxfixes3",
    "libXi.so.6": "libxi6",
    "libXrender.so.1": "libxrender1",
    "libxkbcommon.so.0": "libxkbcommon0",
}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages() -> list[str]:
    if programs := sys.argv[1:]:
        return [name for name in programs if not shutil.which(name)]
    return [name for lib, names in PACKAGES.items() if not loads(lib) for name in names.split()]


def install(packages: list[str]) -> None:
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if all(shutil.which(program) for program in ["apt-get", *as_root[:1]]):
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=False)
        subprocess.run([*apt, "install", "--no-install-recommends", *packages], check=False)


if __name__ == "__main__" and sys.platform == "linux" and missing_packages():
    install(missing_packages())
    # Not fatal: a graphics driver may bring an EGL of its own.
    if missing := missing_packages():
        print(
            "Some packages are missing here. Install them, or your system's "
            f"equivalents:\n  sudo apt-get install {' '.join(missing)}",
            file=sys.stderr,
        )
