"""Checks anyone's text against a stay's record, and lists what it leaves out."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wardnote.core.citations import resolve
from wardnote.core.draft import CheckedSentence, Draft, Item, Sentence, Verification
from wardnote.core.errors import InputError
from wardnote.core.facts import Fact, SourceDocument, Verdict
from wardnote.core.log import Log
from wardnote.core.sentences import sentences
from wardnote.core.settings import Settings
from wardnote.core.vocabulary.matching import words_of
from wardnote.scoring.checks.checker import LONGEST_SENTENCE, Checker, fact_passages
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.short_forms import ShortForms
from wardnote.scoring.checks.statements import Rigor
from wardnote.scoring.claims.claim import Reading
from wardnote.scoring.claims.idioms import in_plain_terms
from wardnote.scoring.claims.lexicon import plain_headings
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.judges import open_judge
from wardnote.scoring.omissions import omitted_facts
from wardnote.scoring.patient_language import PatientLanguage, check_patient_language

_BLANK = re.compile(r"\[\[[^\[\]]*\]\]")
_OWN_REASONS = {Verdict.SUPPORTED: "It is the record's own wording.", Verdict.STANDARD: "It is standard advice."}


class Report(Verification, frozen=True, kw_only=True):
    patient_language: PatientLanguage


def verify(text: str, log: Log, document: SourceDocument, settings: Settings, draft: Draft | None = None) -> Report:
    """With the stay's `draft`, its headings and its standard advice are recognised too."""
    if len(text) > settings.max_verify_characters:
        raise InputError(f"the text is longer than max_verify_characters ({settings.max_verify_characters:,})")
    verifier = _Verifier(log, document, settings, draft)
    checked = list(verifier.check(text))
    reworded = (s for s in checked if s.verdict == Verdict.SUPPORTED and s.reason != _OWN_REASONS[Verdict.SUPPORTED])
    support = [citation for sentence in reworded for citation in sentence.evidence]
    omissions = [
        Item(fact.text, fact.evidence)
        for fact in omitted_facts(document, verifier.readings, support, verifier.record.calendar)
    ]
    cited: list[CheckedSentence | Item] = [*checked, *omissions]
    return Report(
        sentences=checked,
        omissions=omissions,
        evidence={citation: resolve(citation, log) for item in cited for citation in item.evidence},
        patient_language=check_patient_language(text),
    )


def _facts(document: SourceDocument) -> list[Fact]:
    facts = [fact for topic in document.topics for fact in topic.facts]
    if handout := document.handout:
        facts += (
            handout.reasons + handout.events + handout.medicines + handout.pending + handout.at_home + handout.visits
        )
    return facts + document.pending_results + document.medication_review + document.left_out


class _Verifier:
    def __init__(self, log: Log, document: SourceDocument, settings: Settings, draft: Draft | None) -> None:
        self.record = Record(log)
        self._short_forms = ShortForms(log)
        self.readings: list[Reading] = []
        facts = _facts(document)
        sections = (draft.sections.hospital_course, draft.sections.discharge_instructions) if draft else ()
        drafted = [sentence for section in sections if section for sentence in section.sentences]
        # A draft's other sentences, a clinician's or a model's, are checked like anyone's.
        own: list[Fact | Sentence] = [
            *facts,
            *(sentence for sentence in drafted if sentence.written_by in ("record", "template")),
        ]
        self._own = {part: item for item in own if item.verdict != Verdict.BLANK for part in sentences(item.text)}
        headings = [*(topic.heading for topic in document.topics), *(sentence.heading for sentence in drafted)]
        self._headings = plain_headings() | set(map(words_of, filter(None, headings)))
        stated = fact_passages((fact for fact in facts if fact.verdict == Verdict.SUPPORTED), self.record.calendar)
        self._checker = Checker(self.record, stated, Rigor.AUTHOR, judge=open_judge(settings))

    def check(self, text: str) -> Iterator[CheckedSentence]:
        label = ""
        for line in text.splitlines():
            earlier = None
            for sentence in sentences(line):
                plain = sentence.replace("**", "").strip()
                heading, _, rest = plain.partition(":")
                if words_of(heading) in self._headings and plain not in self._own and not heading.endswith("."):
                    plain, label = rest.strip(), ""
                if plain.endswith(":") and self._only_labels(plain):
                    plain, label = "", plain
                if not words_of(plain):
                    yield CheckedSentence(sentence, Verdict.STANDARD, "It is a heading.")
                    continue
                worded = _BLANK.sub("", plain)
                if len(worded) > LONGEST_SENTENCE:
                    yield CheckedSentence(sentence, Verdict.UNSUPPORTED, "It is too long to check; divide it.")
                    continue
                checked, earlier = self._check_wordings(sentence, plain, f"{label} {worded}".strip(), earlier)
                self.readings.append(earlier)
                yield checked
            if not line.strip() and self.readings and self.readings[-1].text.startswith(label):
                label = ""  # an empty line ends the list under a label

    def _only_labels(self, line: str) -> bool:
        """Such as "Discharge medications:", which names nothing itself but bears on each line under it."""
        return len(line) < LONGEST_SENTENCE and not any(
            c.terms or c.quantities or any(w.label[0].isdigit() for w in c.whens)
            for c in read(line, self.record.calendar).claims
        )

    def _check_wordings(
        self, sentence: str, plain: str, worded: str, earlier: Reading | None
    ) -> tuple[CheckedSentence, Reading]:
        """In plainer terms first, and then as it is written, since a note may use the same idiom."""
        plainer = worded if plain in self._own else self._short_forms.spelled_out(in_plain_terms(worded))
        tried: list[tuple[CheckedSentence, Reading]] = []
        for wording in dict.fromkeys([worded if plainer.split() == worded.split() else plainer, worded]):
            reading = read(wording, self.record.calendar, earlier)
            tried.append((self._check(sentence, plain, reading, may_judge=not tried), replace(reading, text=worded)))
            if tried[-1][0].verdict != Verdict.UNSUPPORTED:
                return tried[-1]
        return tried[0]

    def _check(self, sentence: str, plain: str, reading: Reading, may_judge: bool) -> CheckedSentence:
        if (own := self._own.get(plain)) and (reading.text == plain or own.verdict != Verdict.SUPPORTED):
            return CheckedSentence(sentence, own.verdict, _OWN_REASONS[own.verdict], own.evidence)
        blank = CheckedSentence(sentence, Verdict.BLANK, "A clinician must fill in the blank.")
        if not words_of(_BLANK.sub("", plain)):
            return blank
        finding = self._checker.check(reading, may_judge=may_judge)
        if _BLANK.search(plain) and (finding.supported or not reading.claims):
            return blank
        return CheckedSentence(sentence, finding.verdict, finding.reason, finding.evidence)
