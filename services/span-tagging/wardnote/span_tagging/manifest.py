"""`tagger.json`, which makes a folder a tagger."""

import hashlib
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from wardnote.core.artifact import Artifact, decode, encode
from wardnote.core.errors import InputError
from wardnote.span_tagging.windows import Windows

MANIFEST = "tagger.json"


class AdapterShape(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: Literal["lora", "recurrent"]
    size: Annotated[int, msgspec.Meta(ge=1)]  # LoRA's rank, or the LSTM's units in each direction


class Adapter(msgspec.Struct, frozen=True):
    """The folder holds only an adapter and a head, for exactly this encoder."""

    shape: AdapterShape
    encoder: str
    encoder_sha256: str


class Manifest(Artifact, frozen=True, kw_only=True):
    categories: int
    windows: Windows
    weights_sha256: str
    adapter: Adapter | None = None
    least_confidence: float = 0

    @property
    def version(self) -> str:
        return hashlib.sha256(encode(self)).hexdigest()[:16]


def read_manifest(folder: Path) -> Manifest:
    if not (folder / MANIFEST).is_file():
        raise InputError(f"{folder}: not a tagger: it has no {MANIFEST}; `wardnote train tagger` writes OUT/tagger")
    try:
        return decode((folder / MANIFEST).read_bytes(), Manifest)
    except InputError as error:
        raise InputError(f"{folder / MANIFEST}: {error}") from None


def weights_sha256(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.glob("*.safetensors")) or sorted(folder.glob("*.bin")):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
