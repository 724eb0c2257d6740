"""Text in, spans out, on whichever engine runs the encoder."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from wardnote.span_tagging.bio import decode_spans
from wardnote.span_tagging.documents import Predictions
from wardnote.span_tagging.windows import Floats, Integers, Segmenter, merge_windows

Engine = Callable[[Sequence[Integers]], Iterable[Floats]]  # windows of token ids to their logits, in order


class Tagger:
    def __init__(self, segmenter: Segmenter, engine: Engine, least_confidence: float = 0) -> None:
        self._segmenter = segmenter
        self._engine = engine
        self._least_confidence = least_confidence

    def tag(self, texts: Sequence[str]) -> Predictions:
        """Each text's spans, in order and without overlaps. A text that is repeated is read once."""
        segmenter, windows = self._segmenter, self._segmenter.windows
        tokens = {text: segmenter.tokens(text) for text in dict.fromkeys(texts)}
        cuts = {text: segmenter.cuts(len(tokens[text].ids), windows.stride) for text in tokens}
        # All windows go to the engine together, so that it keeps every core busy on short texts too.
        logits = iter(self._engine([segmenter.framed(tokens[text].ids[cut]) for text in cuts for cut in cuts[text]]))
        spans = {
            text: decode_spans(
                text, tokens[text], merge_windows(own, islice(logits, len(own)), windows.size), self._least_confidence
            )
            for text, own in cuts.items()
            if own
        }
        return [spans.get(text, []) for text in texts]
