"""Secrets that are generated once and kept in the home folder."""

from pathlib import Path
from secrets import token_hex

from pydantic import SecretStr

from wardnote.core.storage.store import FolderStore, Store


def secret(home: Path, name: str) -> str:
    return stored_secret(FolderStore(home / "secrets"), name)


def setting_or_secret(setting: SecretStr | None, home: Path, name: str) -> str:
    return setting.get_secret_value() if setting else secret(home, name)


def stored_secret(store: Store, key: str) -> str:
    """32 random bytes in hexadecimal. Processes that ask at the same moment get the same ones."""
    while (value := store.get(key)) is None:
        store.create(key, token_hex(32).encode())
    return value.decode().strip()
