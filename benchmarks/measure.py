"""Takes one measurement: `python -m benchmarks.measure MODULE FUNCTION AMOUNT RESULT.json`."""

import json
import os
import sys
from importlib import import_module
from pathlib import Path

from greensward.core import stock

module, function, amount, result = sys.argv[1:]
measure = getattr(import_module(module), function)
# A checkout has no stock of its own, and would build the node groups anew for each scene.
if not stock.STOCK.exists():
    stock.STOCK = Path(result).with_name(stock.STOCK.name)
os.chdir(Path(result).parent)
Path(result).write_text(json.dumps(measure(int(amount))))
