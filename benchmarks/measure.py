"""Takes one measurement: `python -m benchmarks.measure MODULE FUNCTION AMOUNT RESULT.json`."""

import json
import os
import sys
from importlib import import_module
from pathlib import Path

module, function, amount, result = sys.argv[1:]
measure = getattr(import_module(module), function)
os.chdir(Path(result).parent)
Path(result).write_text(json.dumps(measure(int(amount))))
