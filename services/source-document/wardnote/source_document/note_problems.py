"""The problems that the notes name, and the paragraph to which each sentence belongs."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

import msgspec

from wardnote.core.assertion import Assertion
from wardnote.core.vocabulary.conditions import Condition
from wardnote.core.vocabulary.drugs import find_drug_classes
from wardnote.core.vocabulary.labs import find_tests
from wardnote.core.vocabulary.matching import words_of
from wardnote.source_document.diagnoses import Diagnoses, Diagnosis
from wardnote.source_document.drug_courses import medicine_named
from wardnote.source_document.knowledge import defining_test, matches, problems, regex, rewritten, uncapitalised
from wardnote.source_document.passages import Passage
from wardnote.source_document.problem_headings import clear_mentions
from wardnote.source_document.procedures import Procedure
from wardnote.source_document.prose_problems import standing_of, stated_diagnoses
from wardnote.source_document.record import Row
from wardnote.source_document.verdicts import consultants_verdicts

CONSIDERED = "considered"


def _subject(passage: Passage) -> Condition | str:
    """What its heading is about. A short form that may mean something else is kept as it was written."""
    name = rewritten("diagnosis", passage.title)
    return next((each.entry for each in clear_mentions(name, passage.unclear)), None) or name.lower()


class NoteProblems:
    """A heading is a diagnosis only if nothing under it, in the last note that has it, casts doubt on it."""

    def __init__(
        self,
        current: list[Passage],
        plans: list[Passage],
        reports: list[Passage],
        diagnoses: Diagnoses,
        done: list[Procedure],
    ) -> None:
        """`plans` are those of the `current` sentences that no later note overrules."""
        blocks: dict[Condition | str, list[Passage]] = defaultdict(list)
        for passage in plans:
            if _has_problem_title(passage):
                blocks[_subject(passage)].append(passage)
        self._last_blocks = {
            subject: [each for each in block if each.row.position == block[-1].row.position]
            for subject, block in blocks.items()
        }
        recorded = {each.condition or each.name.lower() for each in diagnoses.active}
        self._doubted = {
            subject
            for subject, block in self._last_blocks.items()
            if subject not in recorded and _is_doubted(subject, block)
        }
        noted = [
            _diagnosis(rewritten("diagnosis", block[0].title, keep_case=True), block[0], subject)
            for subject, block in self._last_blocks.items()
            if subject not in recorded | self._doubted
            and not (isinstance(subject, Condition) and subject.course == "chronic" and len(blocks[subject]) < 2)
            and not matches("prevention", block[0].title)
        ]
        stated = {
            condition: each
            for condition, each in stated_diagnoses(current, reports, done).items()
            if condition not in blocks
        }
        named = {each.problem for each in (*diagnoses.active, *noted)}
        noted += [
            _diagnosis(rewritten("diagnosis", each.name, keep_case=True), each.passage, condition)
            for condition, each in stated.items()
            # "Heart failure" adds nothing to a recorded "acute systolic heart failure".
            if condition not in recorded and not (condition.course == "chronic" and condition.problem in named)
        ]
        noted = [
            replace(each, standing=standing_of(each.condition, current + reports)) if each.condition else each
            for each in noted
        ]
        self._active = [*diagnoses.active, *sorted(noted, key=lambda each: (each.course != "acute", each.row.position))]
        corrected = {each for passage in current if matches("mislabelled", passage.text) for each in passage.conditions}
        chronic = [each for each in diagnoses.chronic if each.status != "history" or each.condition not in corrected]
        self.diagnoses = replace(diagnoses, active=self._active, chronic=chronic)
        self._first_words = {passage for each in stated.values() for passage in (each.passage, *each.later_names)}
        current_conditions = {each.condition for each in self._active}
        self._last_words = set(
            {
                condition: each
                for each in plans
                for condition in each.conditions
                if condition in current_conditions
                and not each.title
                and each.conditions[condition] == Assertion.PRESENT
            }.values()
        )
        self._opinions = set(consultants_verdicts(current))
        self._revised = {each.condition for each in noted if each.standing == "revised"}
        self._carried_on = self._problems_carried_on(current)

    def is_first_word(self, passage: Passage) -> bool:
        """Whether it is the first to state a diagnosis that has no heading."""
        return passage in self._first_words

    def is_opinion(self, passage: Passage) -> bool:
        return passage in self._opinions

    def is_outdated(self, passage: Passage) -> bool:
        """Whether it affirms a diagnosis that a later note revised."""
        affirmed = {each for each, how in passage.conditions.items() if how == Assertion.PRESENT}
        return not self._revised.isdisjoint({*affirmed, _subject(passage)})

    def is_last_word(self, passage: Passage) -> bool:
        """Whether it opens the last thing written on a problem of this stay."""
        subject = _subject(passage)
        is_current = subject in self._doubted or any(
            subject in (each.condition, each.name.lower()) for each in self._active
        )
        opening = [each for each in self._last_blocks.get(subject, []) if not each.is_title][:2]
        is_current &= not passage.is_detached or matches("doubt", passage.text)
        return passage in self._last_words or (is_current and passage in opening)

    def is_superseded_doubt(self, passage: Passage) -> bool:
        """Of a problem that stayed in doubt, only the last word is worth telling."""
        subject = _subject(passage)
        return subject in self._doubted and passage not in self._last_blocks[subject]

    def is_bare_name(self, passage: Passage) -> bool:
        return any(words_of(each.name) == words_of(passage.text) for each in self._active)

    def problem_of_scan(self, study: str) -> str:
        known = ((each.problem, problems().get(each.problem)) for each in self._active)
        return next(
            (key for key, problem in known if problem and problem.scans and regex(problem.scans).search(study)), ""
        )

    def count_under(self, key: str) -> int:
        return sum(each.problem == key for each in self._active)

    def problem_of(self, passage: Passage) -> str:
        """Its heading's problem, or the one whose condition or drug it speaks of, or that of the sentence before."""
        if passage.row.event.name == "operative" and not self.is_first_word(passage):
            return "operation"
        return self._own_problem(passage) or self._carried_on.get(passage, "")

    def is_about_it(self, passage: Passage) -> bool:
        """Whether it has a problem by its own words or its heading, and not only by its place."""
        return bool(self._own_problem(passage))

    def _own_problem(self, passage: Passage) -> str:
        subject = _subject(passage)
        if _has_problem_title(passage) and subject in self._doubted:
            return CONSIDERED
        if _has_problem_title(passage) and not passage.is_detached:
            return next((each.problem for each in self._active if subject in (each.condition, each.name.lower())), "")
        active = list(dict.fromkeys(each.problem for each in self._active))
        by_condition = {each.condition: each.problem for each in self._active}
        named = [
            by_condition.get(each, each.problem)
            for each, assertion in sorted(passage.conditions.items(), key=lambda item: item[0] not in by_condition)
            if assertion != Assertion.HISTORY and (each in by_condition or assertion != Assertion.NEGATED)
        ]
        classes = {medicine_named(drug).class_key for drug in passage.drugs}
        classes |= {mention.entry.key for mention in find_drug_classes(passage.text)}
        known = {key: problems()[key] for key in active if key in problems()}
        named += [key for key, problem in known.items() if classes & {*problem.drugs, *problem.own_drugs}]
        return next((key for key in named if key in active), "")

    def _problems_carried_on(self, current: list[Passage]) -> dict[Passage, str]:
        """Within a line of prose, a sentence that names nothing of its own goes on with the problem before it."""
        carried: dict[Passage, str] = {}
        for before, passage in pairwise(current):
            names_its_own = passage.title or passage.conditions or passage.drugs or matches("whole_care", passage.text)
            if before.runs_into(passage) and not (
                names_its_own or find_tests(passage.text) or find_drug_classes(passage.text)
            ):
                carried[passage] = self._own_problem(before) if before.conditions else carried.get(before, "")
        return carried

    def needs_title(self, passage: Passage) -> bool:
        """A sentence such as "resolved" means nothing without its heading, unless that heads the paragraph too."""
        if not _has_problem_title(passage) or passage.text.startswith(passage.title):
            return False
        key = self.problem_of(passage)
        if passage.is_detached and key != CONSIDERED:
            return False
        names = [each.name.lower() for each in self._active if each.problem == key]
        return (
            self.is_outdated(passage)
            or len(names) != 1
            or rewritten("diagnosis", passage.title).lower() not in names[0]
        )


def _has_problem_title(passage: Passage) -> bool:
    return bool(passage.title) and not matches("housekeeping", passage.title)


def _is_doubted(subject: Condition | str, block: list[Passage]) -> bool:
    """A sentence that names another condition is taken to doubt that one."""
    if matches("doubt", block[0].title):
        return True
    if matches("was_treated", block[0].title):
        return False
    if isinstance(subject, Condition) and subject.course == "symptom":
        return False  # It is the cause that is in doubt.
    # Of what a test shows, "it was just dehydration" gives the cause.
    is_measured = isinstance(subject, Condition) and defining_test(subject, subject.problem)
    if not is_measured and any(matches("explains_away", each.text) for each in block):
        return True
    own = [
        each.text
        for each in block
        if not each.conditions.keys() - {subject} and (each.conditions or not matches("doubts_another", each.text))
        if not (is_measured and not each.conditions and matches("guesses_a_cause", each.text))
    ]
    return any(matches("doubt", text) for text in own) and not any(matches("settled", text) for text in own)


def _diagnosis(name: str, passage: Passage, subject: Condition | str) -> Diagnosis:
    event = msgspec.structs.replace(passage.row.event, status="noted", value=None)
    condition = subject if isinstance(subject, Condition) else None
    first, space, rest = name.partition(" ")
    if name.isupper() and condition and name.lower() in condition.names and rest:
        return Diagnosis(name.lower(), condition, Row(passage.row.position, event))
    is_a_word = len(first) > 1 and (first.istitle() or first[1:].islower())
    name = (uncapitalised(first) if is_a_word else first) + space + rest
    return Diagnosis(name, condition, Row(passage.row.position, event))
