"""What the notes decided about a medicine, where the lists and orders alone would leave a question or mislead."""

from collections import defaultdict

from wardnote.source_document.drug_courses import Course, Medicine
from wardnote.source_document.for_later import is_parting
from wardnote.source_document.knowledge import matches
from wardnote.source_document.passages import Passage
from wardnote.source_document.record import Record


class NotedMedicines:
    def __init__(self, sentences: list[Passage], record: Record) -> None:
        self._record = record
        self._resuming_all = [each for each in sentences if matches("resumes_all", each.text)]
        self._naming: dict[str, list[Passage]] = defaultdict(list)
        for passage in sentences:
            for drug in passage.drugs:
                self._naming[drug].append(passage)

    def _about(self, medicine: Medicine) -> list[Passage]:
        """Latest first."""
        found = {each for name in medicine.ingredients for each in self._naming.get(name, [])}
        return sorted(found, key=lambda each: each.place, reverse=True)

    def was_never_used(self, course: Course) -> bool:
        """Whether a note says so of an order under which no dose is charted."""
        if course.doses or course.dispenses:
            return False
        since = [each for each in self._about(course.medicine) if each.row > course.orders[-1]]
        return bool(since) and all(course.medicine.ingredients & {*each.drugs_within("never_used")} for each in since)

    def stop_of(self, medicine: Medicine, courses: list[Course]) -> Passage | None:
        """The sentence that stops or holds it, unless a later sentence, order or dose takes it up again."""
        for passage in self._about(medicine):
            if medicine.ingredients <= {*passage.stopped_drugs} and not matches("stops_only_if", passage.text):
                is_overtaken = any(row > passage.row for course in courses for row in course.orders + course.doses)
                return None if is_overtaken else passage
            if matches("resuming", passage.text):
                break
        return None

    def is_final(self, stop: Passage, medicine: Medicine) -> bool:
        """Most stops are for the time being: before an operation, or while the kidneys recover."""
        if medicine.ingredients <= {*stop.drugs_within("stops_for_good")}:
            return True
        is_last_word = is_parting(stop, self._record) and all(each.place < stop.place for each in self._resuming_all)
        return is_last_word and medicine.ingredients <= {*stop.drugs_within("stops_outright")}

    def change_of(self, medicine: Medicine) -> Passage | None:
        changing = (
            each for each in self._about(medicine) if medicine.ingredients & {*each.drugs_within("changes_a_dose")}
        )
        return next((each for each in changing if not matches("stops_only_if", each.text)), None)
