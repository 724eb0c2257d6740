import csv
import re

import pytest

from benchmarks.long_stay import write_long_stay
from wardnote.workflows import api


@pytest.mark.slow
def test_a_stay_of_50_000_events_gives_a_short_draft_that_keeps_the_extremes(tmp_path):
    path = write_long_stay(tmp_path / "long.csv", 50_000)
    messages = [row["message"] for row in csv.DictReader(path.read_text().splitlines())]
    [draft] = api.draft(path, settings=api.load_settings(writer="record"))

    course = draft.sections.hospital_course
    assert len(messages) > 50_000 and len(course.text.split()) < 600
    assert max(len(sentence.text.split()) for sentence in course.sentences) < 50
    for test, worst in (("Creatinine", max), ("Hemoglobin", min)):
        value = worst(float(message.split()[1]) for message in messages if message.startswith(test))
        assert re.search(rf"{test} was .* {value} on ", course.text)
    assert all(organism in course.text for organism in ("Escherichia coli", "Pseudomonas", "Candida"))
