#!/usr/bin/env python3
"""Prints the requirements of the light image: those of `wardnote[server]`, less what only runs models."""

import re
import sys
import tomllib
from pathlib import Path

MODELS_ONLY = {"torch", "transformers", "peft", "onnx", "onnxruntime"}

project = tomllib.loads(Path(sys.argv[1]).read_text())["project"]
for requirement in (*project["dependencies"], *project["optional-dependencies"]["server"]):
    if re.split(r"[^\w-]", requirement)[0] not in MODELS_ONLY:
        print(requirement)
