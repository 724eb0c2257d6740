"""Turns a sentence into tokens: terms, numbers, times, and the words that give it its shape."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import Literal

from wardnote.core.assertion import Assertion, assertions_at
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.scoring.claims.lexicon import (
    Term,
    Word,
    WordKind,
    drug_term,
    known_phrases,
    plain_term,
    synonyms,
    takes_a_letter,
)
from wardnote.scoring.claims.quantities import NUMBER_WORDS, Quantity, quantity_pattern, read_quantity
from wardnote.scoring.claims.times import MONTH, TIME_PATTERNS, Calendar, When

_AGE = re.compile(
    r"(?<![\w.])(?P<age>\d{1,3})[\s-]?(?:(?:years?|yrs?)[\s-](?:old|of age)|y/o|y\.o\.?|yo)(?:\s?(?P<sex>[mf]))?\b"
    r"|(?:^|(?<=\ba )|(?<=\ban )|(?<=\bis )|(?<=: ))(?P<short_age>\d{2,3})\s?(?P<short_sex>(?-i:[MF]))\b"
    r"|\b(?:aged|(?<!\bat )age)\s(?P<stated_age>\d{1,3})\b",
    re.IGNORECASE,
)
_FREQUENCY = re.compile(
    r"\b(?:q\s?|every )(?P<hours>\d+|four|six|eight|twelve)\s?(?:h|hrs?|hours?)?\b"
    r"|\b(?P<times>[1-4]|two|three|four)\s?(?:x|times)\s?(?:a |per |/)?(?:day|daily)\b",
    re.IGNORECASE,
)
# Numbers that are part of a name, or of a phrase that the tables hold.
_NAME_WITH_DIGITS = re.compile(
    r"\b(?:(?:type|stage|grade) (?:\d|one|two)|covid[- ]19|sars-cov-2|ca[- ](?:125|19-9)"
    r"|(?:[2-7]|two|three|four|five|six|seven) days later)\b",
    re.IGNORECASE,
)
# What word processors put in: other hyphens, signs and invisible marks.
_TYPOGRAPHY = str.maketrans({"‐": "-", "‑": "-", "×": "x", "⁹": "^9", "³": "^3", "₂": "2", "\u00ad": "", "\u200b": ""})
_DAY = r"\d\d?(?:st|nd|rd|th)?"
# "Her admission" is the stay, but "her admission sodium" is the first one.
_OF_ADMISSION = (
    r"(?!(?:was|were|is|had|to|for|and|but|on|with|in|from|at|he|she|his|her|the|as|by|\w+ed|\w+ing)\b)[a-z]"
)
_SHORTHAND = [
    (re.compile(pattern), meaning)
    for pattern, meaning in (
        (r"\s+", " "),
        (r" ?(?:-+>|→|=>) ?", " to "),
        (r"(?<![\d/])\b2/2\b(?= [a-zA-Z]{2})(?<!on 2/2)(?! (?:bottles|sets))", "due to"),
        (r"\bT(?=[ :=]*\d{2,3}\b)", "temperature "),
        (r"\b(Na|K|Cr|Hgb|Hb|WBC|HR|BP|RR|INR|BUN)(?=\d)", r"\1 "),
        (r"(?i)\b(?:d/c|dc)['’]?e?d(?= (?:to |home|w/|with ))", "discharged"),
        (r"\bCKD ?(?=[345]|III|IV\b)", "CKD stage "),
        (r"(?:(?<=\bwith )|(?<=\bhas )|(?<=\bh/o )|(?<=\bw/ ))RA\b", "rheumatoid arthritis"),
        (rf"(?i)\b(?:his|her|the) (?=admission {_OF_ADMISSION})", ""),
        (r"(?<=\d) ?L/(?!min\b(?!/))", " liters per "),  # and not "left"
        (r"(?i)\b(?:was |were )?(?:supported|ran|was) on(?= an? [\w-]+ (?:drip|gtt|infusion))", "received"),
        (r"\bH[/&]H\b", "Hgb/Hct"),
        (r"\b(AST|ALT|BUN|Hgb|Hb|PT|PTT)/([A-Za-z]+):?((?: of| was| were)?) ([\d.]*\d)/(?=\d)", r"\1\3 \4 and \2 "),
        (r"(?<![\d/])(\d\d?/\d\d?) ?[-–] ?(?=\d\d?/\d)", r"from \1 to "),
        (rf"(?i)\b({MONTH}) (\d\d?) ?[-–] ?(?=\d\d?\b)", r"from \1 \2 to "),
        (rf"(?i)(?<!\d )\b({MONTH}) ({_DAY} (?:to|and|through)) (?={_DAY}(?:[,;]|\.?$))", r"\1 \2 \1 "),
        (r"(?<=[a-z]{5} )(?:ER|XL|XR|SR)(?= \d)", "extended release"),
        (r"(?i)\b(daily)\d+", r"\1"),
        (r"\bA ?& ?E\b", "ED"),
        (r" [&+] ", " and "),
        (r"\b([A-Z]{3,5})s\b", r"\1"),
        (
            r"\b(?:is|are) to (?=be\b|continue|complete|finish|take|have|follow|start|stop|resume|remain|receive)",
            "will ",
        ),
        (
            r"(?:,? and|;|, but) ([^,;]+?) (?:only )?(?:afterwards?|subsequently|thereafter|(?<=only )later)\.?$",
            r", then \1",
        ),
        # British spellings
        (
            r"(?<=[a-z])ae(?=mi[ac])|(?<=\b[hH])ae(?=m)|(?<=\b[pP])ae(?=d)|(?<=an)ae(?=sth)|(?<=\bf)ae(?=c)|(?<=rrh|.pn)oe(?=a)",
            "e",
        ),
        (r"\b[oO]e(?=dem|soph|strog)", "e"),
        (r"(?<=[a-z]{3}[lnt])is(?=e[dr]s?\b|ation)", "iz"),
        (r"(?<!once )(?<!twice )(?<!times )(?<!half )\ba (?=week|month)", "1 "),
        (r"(?<=[gl] )OD\b", "daily"),
        (r"\b(\d{2,3}) over (?=\d{2,3}\b(?! (?:min|hour|day)))", r"\1/"),
        (r"\btimes (?=\d\b|two|three|four)", "x "),
        (r"\b(was|were) also\b", r"\1"),
        (r"(?i)(?<!on )(?<!by )(?<!/)\b(\d|10)/10(?=(?: \w+){0,3} pain| (?:to|from) \d/10)", r"\1"),
        (r"(?i)(\b(?:pain|scored?|rated)\b[^.;]*?(?<! on)(?<! by)(?<!until)) (\d|10)/10\b(?!/)", r"\1 \2"),
        (r" [-–—]+ (?!\d)|—", ", "),
        (r"(?i)\b([a-z])\.([a-z])\.(?:([a-z])\.)?", r"\1\2\3"),
        (r"(?i)\bcoag \+", ""),
    )
]
_PUNCTUATION = re.compile(r"([,;:()])")
_WORD = re.compile(r"[^\W_]+|_{2,}")
_LONGEST_ABBREVIATION = 5
# The assertion reader must not take these for its own triggers: "negative" is a culture's result.
_HIDDEN_MARKS = ("level:", "trend:", "place:", "need:", "act:uncharted")


@dataclass(frozen=True, slots=True)
class Token:
    kind: WordKind | Literal["term", "quantity", "when", "age"]
    text: str
    value: str = ""
    term: Term | None = None
    quantity: Quantity | None = None
    when: When | None = None
    assertions: frozenset[Assertion] = frozenset()


def tokenize(sentence: str, calendar: Calendar | None = None, last_day: date | None = None) -> list[Token]:
    """Without a calendar, as for the name of a drug or a diagnosis, nothing is read as a time."""
    sentence = unicodedata.normalize("NFC", sentence).translate(_TYPOGRAPHY)
    for pattern, meaning in _SHORTHAND:
        sentence = pattern.sub(meaning, sentence)
    tokens: list[Token] = []
    position = 0
    for start, end, found in [*sorted(_numeric(sentence, calendar), key=lambda span: span[0]), (len(sentence), 0, [])]:
        for chunk in _PUNCTUATION.split(sentence[position:start]):
            tokens += [Token("break", chunk, chunk)] if _PUNCTUATION.fullmatch(chunk) else _words(chunk)
        tokens += found
        position = end
    tokens = _with_assertions(_in_context(tokens))
    return _with_times(tokens, calendar, last_day) if calendar else tokens


def spelled_out(text: str, *, abbreviations_only: bool = False) -> str:
    pieces, position = [], 0
    for mention in synonyms().find(text):
        if mention.entry and (not abbreviations_only or mention.end - mention.start <= _LONGEST_ABBREVIATION):
            pieces += [text[position : mention.start], mention.entry]
            position = mention.end
    return "".join([*pieces, text[position:]])


def _numeric(sentence: str, calendar: Calendar | None) -> Iterator[tuple[int, int, list[Token]]]:
    """Each pattern takes only what the earlier ones left."""
    left = _NAME_WITH_DIGITS.sub(lambda match: "\0" * len(match[0]), sentence)
    for pattern in (_AGE, _FREQUENCY, *(TIME_PATTERNS if calendar else ()), quantity_pattern()):
        for match in pattern.finditer(left):
            if tokens := _read_numeric(pattern, match, calendar):
                yield match.start(), match.end(), tokens
                left = left[: match.start()] + "\0" * len(match[0]) + left[match.end() :]


def _read_numeric(pattern: re.Pattern[str], match: re.Match[str], calendar: Calendar | None) -> list[Token]:
    if pattern is _AGE:
        age = Token("age", match[0], match["age"] or match["short_age"] or match["stated_age"])
        sex = (match["sex"] or match["short_sex"] or "").lower()
        return [age, Token("sex", sex, "male" if sex == "m" else "female")] if sex else [age]
    if pattern is _FREQUENCY:
        word = (match["hours"] or match["times"]).lower()
        number = NUMBER_WORDS.index(word) + 1 if word in NUMBER_WORDS else int(word)
        return [Token("mark", match[0], f"every:{number if match['hours'] else 24 // number}")]
    if calendar and pattern in TIME_PATTERNS:
        when = calendar.read(match)
        return [Token("when", match[0], when=when)] if when else []
    quantity = read_quantity(match)
    return [Token("quantity", match[0], quantity=quantity)] if quantity else []


@lru_cache(maxsize=16384)
def _words(chunk: str) -> tuple[Token, ...]:
    text = spelled_out(chunk)
    found: dict[int, tuple[int, Word | Term]] = {m.start: (m.end, m.entry) for m in known_phrases().find(text)}
    for drug in find_drugs(text):
        found.setdefault(drug.start, (drug.end, drug_term(text[drug.start : drug.end], drug.entry)))
    tokens, position = [], 0
    for word in _WORD.finditer(text):
        if word.start() >= position:
            position, entry = found.get(word.start()) or (word.end(), plain_term(word[0]))
            written = text[word.start() : position]
            if isinstance(entry, Word):
                tokens.append(Token(entry.kind, written, entry.value))
            else:
                tokens.append(Token("term", written, term=replace(entry, text=written)))
    return tuple(tokens)


def _in_context(tokens: list[Token]) -> list[Token]:
    edge = Token("break", "")
    return [
        _settled(token, before, next((t for t in tokens[position + 1 : position + 4] if t.kind != "filler"), edge))
        for position, (before, token) in enumerate(zip([edge, *tokens], tokens, strict=False))
    ]


def _settled(token: Token, before: Token, after: Token) -> Token:
    """The meaning of a word that depends on its neighbours."""
    word = token.text.lower()
    follows_patient = before.text.lower() in ("he", "she", "you", "patient", "they", "then", "who")
    if word == "a" and takes_a_letter(before.text):
        return Token("term", token.text, term=plain_term(token.text))
    if token.quantity and before.value == "by" and not token.quantity.is_span:
        return replace(token, quantity=replace(token.quantity, is_change=True))
    if word == "left" and follows_patient:
        return Token("mark", token.text, "stay:discharged")
    if word in ("removed", "off") and before.quantity and before.quantity.dimension == "volume":
        return Token("verb", word)  # "dialysis, 2 L removed" does not end the dialysis
    if token.kind == "sex" and (after.text.lower() == "infant" or (word in ("boy", "girl") and before.quantity)):
        return Token("term", word, term=plain_term(word))
    if word == "left" and before.kind == "verb" and after.kind != "term":  # "no drain was left"
        return Token("verb", word)
    if word in ("admission", "discharge"):
        is_label = after.kind == "when" and before.kind == "break"
        is_time = before.text.lower() in ("on", "at") and after.value == "to"  # "from 2.7 on admission to 2.1"
        if is_label or (after.value in ("to", "place:home", "for", "cause after") and not is_time):
            return Token("mark", token.text, "stay:admitted" if word == "admission" else "stay:discharged")
        if before.kind == "term" and after.kind in ("break", "verb", "when"):  # "ICU admission", "nasal discharge"
            return Token("filler", word) if word == "admission" else Token("term", word, term=plain_term(word))
    if word in ("went", "presenting") and (before.kind == "term" or after.kind == "term"):
        return Token("verb", word) if word == "went" else Token("moment", word, "arrival")
    if word == "stable" and before.value in ("", "with") and before.kind == "break" and after.kind != "term":
        return Token("term", word, term=plain_term(word))  # of the patient, and not of a result
    is_body_part = word == "back" and before.text.lower() in ("low", "lower", "upper", "his", "her", "your", "the")
    if is_body_part or (word in ("back", "drug") and after.term and not after.term.is_anchor and before.kind != "mark"):
        return Token("term", word, term=plain_term(word))
    if word == "until" and after.kind == "term":  # a condition that has not come about, and not a time
        return Token("break", word, "clause")
    if (
        word == "once"
        and (
            after.kind in ("term", "pronoun")
            and before.kind != "verb"
            or before.kind == "break"
            and after.kind == "term"
        )
        and after.text != "a"
    ):
        return Token("link", word, "order after")
    if word == "declined" and (follows_patient or after.value == "by" or after.term):
        return Token("filler", word, "negated")
    if word == "got" and after.value.startswith(("extreme:", "trend:", "level:", "degree:")):
        return Token("verb", word)
    if token.value == "growth" and after.value == "level:negative":  # "yielded no growth"
        return Token("verb", word)
    if word == "leaving" and after.kind == "pronoun":
        return Token("break", word, "clause")
    if word in ("go", "goes", "going") and after.value not in ("to", "place:home"):
        return Token("verb", word)
    if word in ("single", "twice"):
        return Token("quantity", word, quantity=Quantity(word, 1 + (word == "twice"), dimension="count"))
    if word == "went" and after.value == "from":
        return Token("verb", word)
    if word == "stayed" and before.kind == "term":
        return Token("mark", word, "scope:always")
    if word in ("starting", "beginning") and after.kind == "when":
        return Token("preposition", word, "from")
    return token


def _with_assertions(tokens: list[Token]) -> list[Token]:
    text, spans = "", []
    for token in tokens:
        hidden = token.kind in ("moment", "when", "age", "preposition") or token.value.startswith(_HIDDEN_MARKS)
        shown = "x" if hidden else re.sub(r"n t\b", "n't", token.text)
        text += "" if token.text in ",;:)" else " "
        spans.append((len(text), len(text) + len(shown)))
        text += shown
    # "Transfusion: no" is one phrase, and the whole is one sentence whatever stops its numbers hold.
    text = text.replace(".", "0")
    return [
        replace(token, assertions=found)
        if token.kind in ("term", "mark", "moment", "quantity", "when") and (found := assertions_at(text, *span))
        else token
        for token, span in zip(tokens, spans, strict=True)
    ]


def _with_times(tokens: list[Token], calendar: Calendar, last_day: date | None) -> list[Token]:
    """Places each moment on the calendar, and folds the preposition before a time into it."""
    placed: list[Token] = []
    for token in tokens:
        if token.kind == "filler" or token.kind == "pronoun":
            placed.append(token)
            continue
        when = calendar.moment(token.text, token.value, last_day) if token.kind == "moment" else token.when
        if when:
            last_day = when.day or last_day
            leading = next((t for t in reversed(placed) if t.kind not in ("filler", "pronoun")), None)
            if leading and (relation := _relation(leading, when)):
                placed = [other for other in placed if other is not leading]
                when = replace(when, relation=relation, text=f"{leading.text} {when.text}")
                first = placed[-1].when if placed and [t.text for t in placed[-2:-1]] != ["on"] else None
                if relation == "to" and first and first.is_date and when.day:  # "7 May to 11 May"
                    placed[-1] = replace(placed[-1], when=replace(first, relation="from"))
            elif (
                leading
                and leading.value == "and"
                and (first := next((t.when for t in reversed(placed) if t.when), None))
                and first.text.startswith("between")
                and first.relation == "from"
            ):
                placed = [other for other in placed if other is not leading]
                when = replace(when, relation="to")
            token = replace(token, kind="when", when=when)
        placed.append(token)
    return placed


def _relation(leading: Token, when: When) -> str:
    is_place = when.label in ("emergency", "icu", "after icu", "baseline", "last")
    if leading.kind == "preposition" and not is_place:
        return leading.value
    if leading.text.lower() in ("before", "prior to", "after", "following") and not is_place:
        return "after" if leading.value == "order after" else "before"
    return ""
