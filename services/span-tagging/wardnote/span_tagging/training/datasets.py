"""A recipe's documents, checked so that nothing is scored on what it was trained on."""

from pathlib import Path

import msgspec

from wardnote.core.errors import InputError
from wardnote.span_tagging.corpora import Corpus, read_corpus
from wardnote.span_tagging.documents import Document
from wardnote.span_tagging.training.recipe import RECIPES, Recipe

_SHIPPED = "wardnote:"  # before a path: notes that come with the package


class Datasets(msgspec.Struct, frozen=True):
    train: list[Document]
    validation: list[Document]
    test: list[Document]
    unlabelled: list[Document]
    synthetic: dict[str, list[Document]]  # only those that are already written


def read_datasets(recipe: Recipe, root: Path) -> Datasets:
    def read(corpora: Corpus | list[Corpus]) -> list[Document]:
        each = corpora if isinstance(corpora, list) else [corpora]
        return [note for corpus in each for note in read_corpus(_located(corpus), root, recipe.data.categories)]

    data = recipe.data
    train, validation, test = read(data.train), read(data.validation), read(data.test) if data.test else []
    synthetic = {name: read(source.notes) for name, source in recipe.synthetic.items() if source.notes}
    learned = {"train": train, **synthetic}
    for name, documents in {**learned, "validation": validation}.items():
        if not any(document.spans for document in documents):
            raise InputError(f"the {name} data holds no labelled span")
        if max(span.category for document in documents for span in document.spans) > recipe.categories:
            raise InputError(f"the {name} data has a category above the highest in the recipe's `categories`")

    seen = {_wording(document): name for name, documents in learned.items() for document in documents}
    for name, documents in (("validation", validation), ("test", test)):
        for document in documents:
            if (other := seen.setdefault(_wording(document), name)) != name and document.text.strip():
                raise InputError(f"{document.id} is in both the {other} and the {name} data")
    texts = (Document(document.id, document.text) for document in read(data.unlabelled))
    unlabelled = [document for document in texts if _wording(document) not in seen]
    if data.unlabelled and not unlabelled:
        raise InputError("every unlabelled text is also in the labelled data")
    return Datasets(train, validation, test, unlabelled, synthetic)


def _located(corpus: Corpus) -> Corpus:
    paths = {"path": corpus.path, "labels": corpus.labels or ""}
    shipped = {
        key: str(RECIPES / path.removeprefix(_SHIPPED)) for key, path in paths.items() if path.startswith(_SHIPPED)
    }
    return msgspec.structs.replace(corpus, **shipped)


def _wording(document: Document) -> str:
    return " ".join(document.text.casefold().split())
