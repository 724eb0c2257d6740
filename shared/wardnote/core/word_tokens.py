"""NLTK's `word_tokenize`, on which both shared tasks' scores rest, without a download of NLTK's data.

The data only decides whether a full stop ends a sentence or belongs to its word. Where NLTK's `punkt_tab` is
installed it is used, as in the official scorers; otherwise the same algorithm runs on the short lists below.
"""

from functools import cache

from nltk.tokenize import NLTKWordTokenizer, PunktSentenceTokenizer, PunktTokenizer
from nltk.tokenize.punkt import PunktParameters

# Only forms that the English Punkt model knows too: to agree with it, "pt." and "b.i.d." must end a sentence.
_ABBREVIATIONS = """
dr mr mrs ms prof jr sr st ph.d a.m p.m vs mg ct ft yr lt ok pa co col gen adm ill wash inc corp ltd ave u.s u.k l.a
jan feb aug sep sept oct nov dec tues wed fri a.c c.v h.c l.p n.c s.c s.s c d e f g h k l m n p r s t v w
"""
# After an abbreviation, these words start a new sentence when they are capitalised.
_SENTENCE_STARTERS = """
although both but despite he however i if in it most since so some the there these they this thus under when while
"""
# After an initial ("Dr. X. She left"), a capitalised word is read as a surname unless it is known in lower case too.
_COMMON_WORDS = "a after an as at by during for her his no on patient please she to upon we with you"
_SEEN_IN_BOTH_CASES = 0b100100  # Punkt's flags for a word met inside a sentence in lower case and in upper case
_WORDS = NLTKWordTokenizer()


def punkt_sentences(text: str) -> list[str]:
    return list(_punkt().tokenize(text))


def word_tokens(text: str) -> list[str]:
    return [token for sentence in punkt_sentences(text) for token in _WORDS.tokenize(sentence)]


@cache
def _punkt() -> PunktSentenceTokenizer:
    try:
        return PunktTokenizer("english")
    except LookupError:
        parameters = PunktParameters()
        parameters.abbrev_types = set(_ABBREVIATIONS.split())
        parameters.sent_starters = set(_SENTENCE_STARTERS.split())
        for word in (*parameters.sent_starters, *_COMMON_WORDS.split()):
            parameters.add_ortho_context(word, _SEEN_IN_BOTH_CASES)
        return PunktSentenceTokenizer(parameters)
