"""Secrets that are generated once and kept in the home folder."""

from pathlib import Path
from secrets import token_hex

from wardnote.core.storage.store import FolderStore, Store


def secret(home: Path, name: str) -> str:
    return stored_secret(FolderStore(home / "secrets"), name)


def stored_secret(store: Store, key: str) -> str:
    """32 random bytes in hexadecimal. Processes that ask at the same moment get the same ones."""
    while (value := store.get(key)) is None:
        store.create(key, token_hex(32).encode())
    return value.decode().strip()
