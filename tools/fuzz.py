"""Fuzz the file readers with Atheris: fuzz.py CORPUS [libFuzzer's options]

It needs `pip install atheris`. An empty CORPUS folder gets the samples of tests/damaged_files.py
as its seeds. A finding is saved as a file: keep it as a case in tests/test_damaged_files.py.
"""

import sys
import tempfile
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
with atheris.instrument_imports(include=["greensward.formats"]):
    from damaged_files import read_quietly, samples

if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        if not any(corpus.iterdir()):
            for number, sample in enumerate(samples(Path(scratch))):
                (corpus / str(number)).write_bytes(sample)
        limits = ["-timeout=10", "-rss_limit_mb=2000", "-max_len=8192"]
        atheris.Setup([sys.argv[0], *limits, *sys.argv[1:]], read_quietly)
        atheris.Fuzz()
