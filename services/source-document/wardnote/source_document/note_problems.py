"""The problems that the notes name in their headings, and the paragraph to which each sentence belongs."""

from collections import defaultdict
from dataclasses import replace

import msgspec

from wardnote.core.assertion import Assertion
from wardnote.core.vocabulary.conditions import Condition, identify_condition
from wardnote.source_document.diagnoses import Diagnoses, Diagnosis
from wardnote.source_document.drug_courses import medicine_named
from wardnote.source_document.knowledge import matches, problems, rewritten
from wardnote.source_document.passages import Passage
from wardnote.source_document.record import Row

CONSIDERED = "considered"


def _subject(title: str) -> Condition | str:
    name = rewritten("diagnosis", title)
    return identify_condition(name) or name.lower()


class NoteProblems:
    """A heading is a diagnosis only if nothing under it, in the last note that has it, casts doubt on it."""

    def __init__(self, plans: list[Passage], diagnoses: Diagnoses) -> None:
        blocks: dict[Condition | str, list[Passage]] = defaultdict(list)
        for passage in plans:
            if passage.title and not matches("housekeeping", passage.title):
                blocks[_subject(passage.title)].append(passage)
        self.last_blocks = {
            subject: [each for each in block if each.row.position == block[-1].row.position]
            for subject, block in blocks.items()
        }
        recorded = {each.condition or each.name.lower() for each in diagnoses.active}
        self._doubted = {
            subject
            for subject, block in self.last_blocks.items()
            if subject not in recorded and _is_doubted(subject, block)
        }
        noted = []
        for subject, block in self.last_blocks.items():
            is_background = isinstance(subject, Condition) and subject.course == "chronic" and len(blocks[subject]) < 2
            if (
                subject not in recorded | self._doubted
                and not is_background
                and not matches("prevention", block[0].title)
            ):
                noted.append(_diagnosis(block[0], subject))
        self._active = [*diagnoses.active, *sorted(noted, key=lambda each: each.course != "acute")]
        self.diagnoses = replace(diagnoses, active=self._active)

    def is_last_word(self, passage: Passage) -> bool:
        """Whether it opens the last thing written on a problem of this stay."""
        subject = _subject(passage.title)
        is_current = subject in self._doubted or any(
            subject in (each.condition, each.name.lower()) for each in self._active
        )
        return is_current and passage in [each for each in self.last_blocks.get(subject, []) if not each.is_title][:2]

    def problem_of(self, passage: Passage) -> str:
        """The problem that its heading names, or else the one whose condition or drug it speaks of."""
        if passage.title and not matches("housekeeping", passage.title):
            subject = _subject(passage.title)
            if subject in self._doubted:
                return CONSIDERED
            return next((each.problem for each in self._active if subject in (each.condition, each.name.lower())), "")
        active = list(dict.fromkeys(each.problem for each in self._active))
        named = [each.problem for each, assertion in passage.conditions.items() if assertion != Assertion.HISTORY]
        classes = {medicine_named(drug).class_key for drug in passage.drugs}
        known = {key: problems()[key] for key in active if key in problems()}
        named += [key for key, problem in known.items() if classes & {*problem.drugs, *problem.own_drugs}]
        return next((key for key in named if key in active), "")

    def needs_title(self, passage: Passage) -> bool:
        """A sentence such as "resolved" means nothing without its heading, unless that heads the paragraph too."""
        if not passage.title or passage.text.startswith(passage.title) or matches("housekeeping", passage.title):
            return False
        key = self.problem_of(passage)
        names = [each.name.lower() for each in self._active if each.problem == key]
        return len(names) != 1 or rewritten("diagnosis", passage.title).lower() not in names[0]


def _is_doubted(subject: Condition | str, block: list[Passage]) -> bool:
    """A sentence that names another condition is taken to doubt that one."""
    if matches("doubt", block[0].title):
        return True
    own = [each.text for each in block if not each.conditions.keys() - {subject}]
    return any(matches("doubt", text) for text in own) and not any(matches("settled", text) for text in own)


def _diagnosis(passage: Passage, subject: Condition | str) -> Diagnosis:
    event = msgspec.structs.replace(passage.row.event, status="noted", value=None)
    condition = subject if isinstance(subject, Condition) else None
    return Diagnosis(rewritten("diagnosis", passage.title, keep_case=True), condition, Row(passage.row.position, event))
