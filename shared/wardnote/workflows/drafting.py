"""Runs every stage in this process. The queue's workers call the same stage functions."""

import os
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

import msgspec

from wardnote.core.decisions import Decisions
from wardnote.core.draft import Candidate, Draft
from wardnote.core.errors import Failure, UnavailableError, cause_of
from wardnote.core.facts import SourceDocument
from wardnote.core.log import Log
from wardnote.core.settings import Settings
from wardnote.core.writer import Completion, Writer
from wardnote.generation.advice import load_advice
from wardnote.generation.stage import generate
from wardnote.models.writers import open_writer
from wardnote.scoring.stage import gate
from wardnote.source_document.stage import build_source_document
from wardnote.span_tagging.stage import tag_log

# Enough paragraphs to keep a model's batch full, and few enough that the first drafts come soon.
_STAYS_IN_A_BATCH = 8

# Each writer's latest answers, oldest first, so that a stay drafted again in this process costs only what changed.
_remembered: WeakKeyDictionary[Writer, dict[str, Completion]] = WeakKeyDictionary()
_remembering = threading.Lock()


class Drafted(NamedTuple):
    log: Log
    decisions: Decisions
    document: SourceDocument
    draft: Draft


class _Prepared(NamedTuple):
    log: Log
    decisions: Decisions
    document: SourceDocument
    seconds: dict[str, float]


def draft_logs(logs: Iterable[Log | Failure], settings: Settings) -> Iterator[Drafted | Failure]:
    """One result for each log, in order. A stay that fails does not stop the rest."""
    load_advice(settings.advice_file)
    remaining = iter(logs)
    while batch := [_prepare(log, settings) for log in islice(remaining, _STAYS_IN_A_BATCH)]:
        ready = [each for each in batch if isinstance(each, _Prepared)]
        # Opened only now, so that unreadable input is refused before a model is loaded.
        candidates = iter(_generate(ready, open_writer(settings), settings) if ready else [])
        for each in batch:
            yield each if isinstance(each, Failure) else _finish(each, next(candidates), settings)


@contextmanager
def _timed(stage: str, stays: list[dict[str, float]]) -> Iterator[None]:
    start = time.perf_counter()
    yield
    for seconds in stays:
        seconds[stage] = round((time.perf_counter() - start) / len(stays), 4)


def _failure(log: Log, error: Exception) -> Failure:
    if os.environ.get("WARDNOTE_TRACEBACK") or isinstance(error, UnavailableError):
        raise error
    return Failure(f"encounter {log.stay.encounter_id}", cause_of(error))


def _prepare(log: Log | Failure, settings: Settings) -> _Prepared | Failure:
    if isinstance(log, Failure):
        return log
    seconds: dict[str, float] = {}
    try:
        with _timed("span_tagging", [seconds]):
            decisions = tag_log(log, settings)
        with _timed("source_document", [seconds]):
            document = build_source_document(log, decisions, settings)
    except Exception as error:
        return _failure(log, error)
    return _Prepared(log, decisions, document, seconds)


def _generate(stays: list[_Prepared], writer: Writer | None, settings: Settings) -> list[Candidate | Failure]:
    try:
        with _timed("generation", [stay.seconds for stay in stays]):
            return list(_generate_remembering([stay.document for stay in stays], writer, settings))
    except Exception as error:
        failure = _failure(stays[0].log, error)
    if len(stays) == 1:
        return [failure]
    # One at a time, to find the stay at fault.
    return [result for stay in stays for result in _generate([stay], writer, settings)]


def _generate_remembering(
    documents: list[SourceDocument], writer: Writer | None, settings: Settings
) -> list[Candidate]:
    with _remembering:
        answers = _remembered.setdefault(writer, {}) if writer else {}
        known = dict(answers)
    candidates = generate(documents, writer, settings, known)
    with _remembering:
        for candidate in candidates:
            answers.update(candidate.answers)
        for key in list(islice(answers, max(len(answers) - settings.remembered_paragraphs, 0))):
            del answers[key]
    return candidates


def _finish(stay: _Prepared, candidate: Candidate | Failure, settings: Settings) -> Drafted | Failure:
    if isinstance(candidate, Failure):
        return candidate
    try:
        with _timed("scoring", [stay.seconds]):
            draft = gate(candidate, stay.log, settings)
    except Exception as error:
        return _failure(stay.log, error)
    provenance = msgspec.structs.replace(draft.provenance, as_of=stay.log.as_of, seconds=stay.seconds)
    return Drafted(stay.log, stay.decisions, stay.document, msgspec.structs.replace(draft, provenance=provenance))
