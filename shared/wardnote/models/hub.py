"""Turns a model's name or folder into local files. A name is downloaded once; after that nothing is asked of the hub.

Give the folder to a library, never the name: given a name, it would contact the hub at each load.
"""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

from wardnote.core.errors import InputError, UnavailableError

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

_SMALL_FILES = ["*.json", "*.jinja", "*.model", "vocab.txt", "merges.txt"]
_WEIGHTS = ("model*.safetensors", "pytorch_model*.bin")  # in order of preference


def model_folder(model: str | Path, *, download: bool = True) -> Path:
    """The folder with a model's configuration, tokenizer and weights."""
    if (folder := Path(model).expanduser()).is_dir():
        if not _is_whole(folder):
            raise InputError(f"{model}: not a model's folder: it needs config.json and all of the weights")
        return folder.absolute()

    import huggingface_hub as hub

    try:
        config = hub.try_to_load_from_cache(str(model), "config.json")
    except ValueError:
        raise InputError(f"{model}: no such folder, and not a model's name") from None
    if isinstance(config, str) and _is_whole(Path(config).parent):
        return Path(config).parent
    if not download:
        raise InputError(f"{model}: not downloaded; run `wardnote models pull`")
    return _download(str(model))


def fingerprint(folder: Path) -> str:
    """Changes when a folder's files do, so it can key a conversion. It does not read the weights."""
    files = sorted(path for path in folder.iterdir() if path.is_file())
    # In the hub's cache a file links to a blob named by its hash, and stays the same when the cache is copied.
    marks = [
        (path.name, path.stat().st_size, path.resolve().name if path.is_symlink() else path.stat().st_mtime_ns)
        for path in files
    ]
    return hashlib.sha256(repr(marks).encode()).hexdigest()[:16]


def read_json(path: Path) -> dict[str, Any]:
    """One of a model's files, most of which are optional."""
    try:
        return dict(json.loads(path.read_bytes())) if path.is_file() else {}
    except (ValueError, TypeError):
        raise InputError(f"{path}: not valid JSON") from None


def _download(name: str) -> Path:
    import huggingface_hub as hub
    from huggingface_hub import errors

    try:
        for weights in _WEIGHTS:
            folder = Path(hub.snapshot_download(name, allow_patterns=[*_SMALL_FILES, weights], ignore_patterns="*/*"))
            if _is_whole(folder):
                return folder
    except (errors.HfHubHTTPError, OSError) as error:
        response = getattr(error, "response", None) or getattr(error.__cause__, "response", None)
        if response is not None and response.status_code in (401, 403, 404):
            raise InputError(
                f"{name}: no such folder, and the hub has no such model or refuses it (a gated one needs HF_TOKEN)"
            ) from None
        raise UnavailableError(
            f"{name}: cannot be downloaded ({type(error).__name__}); run `wardnote models pull` with a network and "
            "free disk space, or give a model's folder"
        ) from None
    raise InputError(f"{name}: the hub holds no config.json with safetensors or PyTorch weights under this name")


def _is_whole(folder: Path) -> bool:
    """False for a download that was interrupted."""
    if not (folder / "config.json").is_file():
        return False
    for single in ("model.safetensors", "pytorch_model.bin"):
        parts = read_json(folder / f"{single}.index.json").get("weight_map", {}).values() or [single]
        if all((folder / part).is_file() for part in parts):
            return True
    return False
