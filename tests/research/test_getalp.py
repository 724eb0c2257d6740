import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardnote.core.draft import Usage
from wardnote.core.errors import InputError
from wardnote.core.facts import Handout, SourceDocument
from wardnote.core.log import Outcome
from wardnote.core.settings import load_settings
from wardnote.core.writer import Completion
from wardnote.generation.getalp import fit, write_sections

BOTH = {"hospital_course": "course-folder", "discharge_instructions": "instructions-folder"}


class NumberingWriter:
    name = model = "numbering"
    context_tokens = 32_000

    def __init__(self):
        self.prompts = []

    def count_tokens(self, text):
        return len(text.split())

    def write(self, prompts):
        first = len(self.prompts)
        self.prompts += prompts
        return [Completion(f"Answer {number}.", number != 0, 10, 2) for number in range(first, len(self.prompts))]


def document(diary="A diary.", died=False, **summary):
    outcome, handout = (Outcome.DIED, None) if died else (Outcome.HOME, Handout())
    return SourceDocument(
        encounter_id="1", outcome=outcome, topics=[], handout=handout, diary=diary, summary_sections=summary
    )


def test_the_written_course_feeds_the_instructions_and_each_section_has_its_adapter():
    writer = NumberingWriter()
    alive = document(discharge_diagnosis="Gout", allergies="Latex", social_history=" ")
    dead, living = write_sections([document(died=True), alive], writer, load_settings(adapters=BOTH))

    assert [prompt.adapter for prompt in writer.prompts] == ["hospital_course"] * 2 + ["discharge_instructions"]
    summary = "Allergies:\nLatex\n\nHospital course:\nAnswer 1.\n\nDischarge diagnosis:\nGout"
    assert summary in writer.prompts[2].messages[0].content
    assert living.texts == {"hospital_course": "Answer 1.", "discharge_instructions": "Answer 2."}
    assert (living.cut_off, living.usage, living.adapters) == ([], Usage(2, 20, 4), BOTH)
    assert (dead.texts, dead.cut_off) == ({"hospital_course": "Answer 0."}, ["hospital_course"])
    assert dead.adapters == {"hospital_course": "course-folder"}


def test_a_long_diary_keeps_its_ends_within_15000_tokens_and_the_draft_says_so():
    writer = NumberingWriter()
    days = (f"--- 2030-01-{day:02} ---\n" + f"[08:00-LAB] result of day {day}\n" * 200 for day in range(1, 29))
    (written,) = write_sections([document("".join(days), died=True)], writer, load_settings())

    prompt = writer.prompts[0]
    content = prompt.messages[0].content
    assert 14_500 < writer.count_tokens(content) + prompt.max_tokens <= 15_000
    assert "day 1\n" in content and "day 28\n" in content
    heading, first_event = content.partition("[...]\n")[2].splitlines()[:2]
    assert heading == f"--- 2030-01-{first_event.split()[-1]} ---"
    assert "too long" in written.warnings[0]


@given(st.text("ab \n", max_size=200), st.integers(10, 100))
def test_a_fitted_source_is_within_its_budget(source, budget):
    fitted = fit(source, budget, len)
    assert len(fitted) <= budget
    assert (fitted == source) == (len(source) <= budget)


def test_a_misspelt_task_is_refused_before_anything_is_written():
    with pytest.raises(InputError, match="no task 'hospital_cours'"):
        write_sections([document()], NumberingWriter(), load_settings(adapters={"hospital_cours": "folder"}))


def test_a_file_replaces_a_prompt_and_the_records_braces_stay_text(tmp_path):
    path, writer = tmp_path / "prompts.yaml", NumberingWriter()
    path.write_text("hospital_course: {system: Be brief., context: 'Stay: {source}', instructions: Write.}")
    write_sections([document("{source} {0}")], writer, load_settings(getalp_prompts=path))
    assert writer.prompts[0].messages[0].content == "Be brief.\n\nStay: {source} {0}\n\nWrite."

    path.write_text("hospital_course: {system: a, context: b, instructions: c}")
    with pytest.raises(InputError, match="prompts.yaml.*context must hold"):
        write_sections([document()], writer, load_settings(getalp_prompts=path))
