"""Files cannot be asked for one stay. So they are read once, a log is stored for each, and events look it up."""

from importlib.metadata import version
from pathlib import Path

import msgspec
import structlog

from wardnote.core.artifact import Artifact, decode, encode
from wardnote.core.errors import Failure, InputError, UnavailableError, WardnoteError
from wardnote.core.settings import Settings
from wardnote.core.settings.interfaces import InterfaceSettings
from wardnote.core.settings.sources import SourceSettings
from wardnote.core.storage.archive import Archive
from wardnote.ingestion.sources import read_logs

log = structlog.get_logger()


class NotYetError(WardnoteError):
    """The event may have come before the export that holds its stay, or in the middle of it: worth a few retries."""


class Index(Artifact, frozen=True, kw_only=True):
    fingerprint: str = ""
    logs: dict[str, str] = {}  # by the stay's key


class SourceIndex:
    def __init__(self, name: str, archive: Archive, settings: Settings) -> None:
        self.name, self.archive, self.settings = name, archive, settings
        self.paths = [Path(path).expanduser() for path in settings.sources[name]]
        for path in self.paths:
            if not path.exists():
                raise InputError(f"{path}: no such file or folder, in the source {name}")
        self._index = Index()
        self._absent: dict[str, str] = {}

    def log_name(self, encounter_id: str) -> str:
        """The stay's stored log, as the files stand now."""
        self.refresh()
        stay = self.archive.stay_key(encounter_id)
        name = self._index.logs.get(stay)
        if name and self.archive.has_log(stay, name):
            return name
        return self._read_alone(encounter_id, stay)

    def refresh(self) -> None:
        """Reads the files again if they have changed, unless another worker has done so."""
        fingerprint = self._fingerprint()
        if self._index.fingerprint == fingerprint:
            return
        key = f"sources/{self.name}"
        stored = self.archive.store.get(key)
        index = decode(stored, Index) if stored else Index()
        if index.fingerprint != fingerprint:
            index = self._read_all(fingerprint, index)
            self.archive.store.put(key, encode(index))
            log.info("source_indexed", source=self.name, stays=len(index.logs))
        self._index, self._absent = index, {}

    def _fingerprint(self) -> str:
        try:
            files = [file for path in self.paths for file in (path, *sorted(path.rglob("*"))) if not file.is_dir()]
            states = [(str(file), (state := file.stat()).st_size, state.st_mtime_ns) for file in files]
        except OSError as error:
            raise UnavailableError(f"the source {self.name} cannot be listed: {error.strerror}") from None
        reading = self.settings.model_dump_json(include={*SourceSettings.model_fields, *InterfaceSettings.model_fields})
        return self.archive.digest(msgspec.json.encode((version("wardnote"), reading, states)))

    def _read_all(self, fingerprint: str, before: Index) -> Index:
        logs = {}
        try:
            for result in read_logs(self.paths, (), self.settings):
                if isinstance(result, Failure):
                    continue
                stay = self.archive.stay_key(result.stay.encounter_id)
                logs[stay], data = self.archive.pack_log(result)
                # An unchanged stay is not stored again, which also keeps a purged one from coming back.
                if logs[stay] != before.logs.get(stay):
                    self.archive.write_log(stay, logs[stay], data)
        except InputError as error:
            raise NotYetError(str(error)) from None
        return Index(fingerprint=fingerprint, logs=logs)

    def _read_alone(self, encounter_id: str, stay: str) -> str:
        """For a stay that was purged, that the event calls by another identifier, or whose failure is to be named."""
        if stay not in self._absent:
            try:
                for result in read_logs(self.paths, [encounter_id], self.settings):
                    if isinstance(result, Failure):
                        self._absent[stay] = result.cause
                        continue
                    name, data = self.archive.pack_log(result)
                    self.archive.write_log(stay, name, data)
                    self._index.logs[stay] = name
                    return name
            except InputError as error:
                self._absent[stay] = str(error)
        raise NotYetError(self._absent[stay])
