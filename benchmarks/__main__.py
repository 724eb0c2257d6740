"""Runs every benchmark, or those named, one at a time: `python -m benchmarks [TOPIC]...`."""

import subprocess
import sys
from pathlib import Path

topics = sys.argv[1:] or sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
print("| What | wardnote | Peer or limit | Ratio | Target |\n|---|---|---|---|---|", flush=True)
failed = [topic for topic in topics if subprocess.run([sys.executable, "-m", f"benchmarks.bench_{topic}"]).returncode]
sys.exit(f"These benchmarks did not finish: {', '.join(failed)}" if failed else 0)
