"""Prints the benchmark as a Markdown table."""

import argparse
import os
import platform
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

from greensward.core.stock import STOCK
from greensward.upgrades.groups import write_stock

from .report import Run
from .rows import ROWS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", choices=list(ROWS), help="by default, all of them")
    parser.add_argument("--tufts", type=int, default=1_000_000, help="at 48 to a square meter")
    arguments = parser.parse_args()
    if arguments.tufts < 10_000:
        parser.error("--tufts must be at least 10000")
    start = time.perf_counter()
    machine = f"{platform.system()} {platform.machine()}, {os.process_cpu_count()} cores"
    print(f"{arguments.tufts:,} tufts, Blender {version('bpy')}, {machine}\n")
    print("| Case | Greensward | Against | Result |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory(prefix="greensward-bench-") as folder:
        write_stock(Path(folder, STOCK.name))
        run = Run(arguments.tufts, Path(folder))
        for name in arguments.rows or ROWS:
            for line in ROWS[name](run):
                print(f"| {' | '.join(line)} |", flush=True)
    print(f"\nTook {time.perf_counter() - start:.0f} s")


main()
