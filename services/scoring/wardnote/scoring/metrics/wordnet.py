"""The part of WordNet 3.0 that METEOR reads: one-word synonyms and irregular forms. It ships with the package.

`python -m wardnote.scoring.metrics.wordnet FOLDER` rebuilds the table from WordNet's own files.
"""

import lzma
import sys
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from nltk.corpus.reader.wordnet import WordNetCorpusReader

_TABLE = Path(__file__).with_name("data") / "wordnet.json.xz"
_PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


class _Part(msgspec.Struct):
    synsets: list[str]  # each one's words, joined by spaces
    irregular: dict[str, list[str]]


@lru_cache(maxsize=200_000)
def synonyms(word: str) -> frozenset[str]:
    """The words of every synset of a lower-case word, or of a form that it is an inflection of."""
    found: set[str] = set()
    for part, (synsets_of, irregular) in _index().items():
        endings = WordNetCorpusReader.MORPHOLOGICAL_SUBSTITUTIONS[part]
        bases = irregular.get(word) or [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
        for form in (word, *bases):
            found.update(*synsets_of.get(form, ()))
    return frozenset(found)


@cache
def _index() -> dict[str, tuple[dict[str, list[list[str]]], dict[str, list[str]]]]:
    index = {}
    for name, part in msgspec.json.decode(lzma.decompress(_TABLE.read_bytes()), type=dict[str, _Part]).items():
        synsets_of = defaultdict(list)
        for words in map(str.split, part.synsets):
            for word in words:
                synsets_of[word.lower()].append(words)
        index[name] = (dict(synsets_of), part.irregular)
    return index


def _read_part(folder: Path, name: str) -> _Part:
    synsets = set()
    for line in (folder / f"data.{name}").read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):  # the licence's lines do
            fields = line.split()
            words = (field.partition("(")[0] for field in fields[4 : 4 + 2 * int(fields[3], 16) : 2])
            synsets.add(" ".join(sorted(word for word in words if "_" not in word)))
    exceptions = map(str.split, (folder / f"{name}.exc").read_text(encoding="utf-8").splitlines())
    return _Part(sorted(synsets - {""}), {form: bases for form, *bases in exceptions})


if __name__ == "__main__":
    parts = {part: _read_part(Path(sys.argv[1]), name) for part, name in _PARTS_OF_SPEECH.items()}
    _TABLE.write_bytes(lzma.compress(msgspec.json.encode(parts)))
