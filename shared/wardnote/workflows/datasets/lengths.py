"""The statistics of the thesis's appendix B: events in a stay, words in a message, tokens in a document."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import msgspec
import numpy as np

from wardnote.core.draft import SectionName
from wardnote.core.log import Event, Kind, Log
from wardnote.core.pairs import Pair
from wardnote.generation.getalp_prompts import Templates
from wardnote.models.chat import ChatFormat
from wardnote.workflows.reports.findings import Cell, Finding, Plot, Table

_CONTEXT_SIZES = (8_000, 15_000)


class DiarySize(msgspec.Struct, frozen=True):
    events: dict[str, int]  # entries with one time and action are one event
    words: dict[str, list[int]]  # in each message

    @classmethod
    def of(cls, log: Log) -> "DiarySize":
        entries = [event for event in log.events if event.in_diary]
        words = defaultdict(list)
        for event in entries:
            words[_group(event)].append(len(event.message.split()))
        events = {(_group(event), event.time, event.action) for event in entries}
        return cls(Counter(group for group, _, _ in events), words)


class Lengths:
    def __init__(self, chat: ChatFormat, templates: Templates) -> None:
        self._chat, self._templates = chat, templates
        self._events: dict[str, list[int]] = defaultdict(list)
        self._words: dict[str, list[int]] = defaultdict(list)
        self._tokens: dict[SectionName, dict[tuple[str, str], list[int]]] = defaultdict(lambda: defaultdict(list))

    def add_diary(self, size: DiarySize) -> None:
        for group, count in size.events.items():
            self._events[group].append(count)
            self._words[group] += size.words[group]

    def add_pair(self, split: str, section: SectionName, pair: Pair) -> None:
        source, target = map(self._chat.count_tokens, (pair.source, pair.target))
        prompt = len(self._chat.encode(self._templates[section].messages(pair.source)))
        counts = {"source": source, "target": target, "prompt": prompt, "example": prompt + target + 1}
        for part, count in counts.items():
            self._tokens[section][split, part].append(count)

    def findings(self, model: str) -> list[Finding]:
        tokens = Finding(
            "Tokens", f"By the tokenizer of {model}. An example is a prompt, its target and the end token."
        )
        for section, counts in self._tokens.items():
            title = section.replace("_", " ").capitalize()
            rows = {f"{split}: {part}": _spread(values) | _overflow(values) for (split, part), values in counts.items()}
            tokens.tables.append(Table(title, rows))
            examples = {
                split: list(map(float, values)) for (split, part), values in counts.items() if part == "example"
            }
            tokens.plots.append(Plot(title, "tokens in an example", examples))
        tables = [
            _by_group("Events in a stay that has any", self._events),
            _by_group("Words in a message", self._words),
        ]
        return [tokens, Finding("Diaries", "In the training split.", tables)] if self._events else [tokens]


def _group(event: Event) -> str:
    return f"note: {event.category or event.name}" if event.kind is Kind.NOTE else event.kind.value


def _by_group(title: str, groups: Mapping[str, Sequence[int]]) -> Table:
    return Table(
        title, {name: _spread(groups[name]) | {"variance": float(np.var(groups[name]))} for name in sorted(groups)}
    )


def _spread(values: Sequence[int]) -> dict[str, Cell]:
    points = {"min": 0, "25 %": 25, "median": 50, "95 %": 95, "max": 100}
    quantiles = {name: round(np.percentile(values, percent)) for name, percent in points.items()}
    return {"count": len(values), **quantiles, "mean": float(np.mean(values))}


def _overflow(values: Sequence[int]) -> dict[str, Cell]:
    return {f"over {size:,}": sum(value > size for value in values) / len(values) for size in _CONTEXT_SIZES}
