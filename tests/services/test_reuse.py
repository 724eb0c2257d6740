"""A new version costs only the paragraphs whose facts changed."""

import pytest

from tests.generation.test_wording import Echo
from tests.services.records import event
from wardnote.core.settings import load_settings
from wardnote.workflows import api


@pytest.fixture
def writer(monkeypatch):
    writer = Echo()
    for module in ("wardnote.models.writers", "wardnote.workflows.drafting"):
        monkeypatch.setattr(f"{module}.open_writer", lambda _: writer)
    return writer


@pytest.fixture
def stay(tmp_path):
    path = tmp_path / "stay.csv"
    path.write_text(
        "hadm_id,subject_id,timestamp,action,message\n"
        "S0,P0,2026-03-01 09:00,admission,Emergency admission\n"
        "S0,P0,2026-03-01 10:00,lab,Potassium 6.4 mmol/L (high)\n"
        "S0,P0,2026-03-01 10:00,lab,Sodium 121 mmol/L (low)\n"
        "S0,P0,2026-03-01 10:00,lab,Creatinine 3.4 mg/dL (high)\n"
        "S0,P0,2026-03-01 10:00,lab,Hemoglobin 6.4 g/dL (low)\n"
        "S0,P0,2026-03-01 10:00,lab,Platelets 31 K/uL (low)\n"
        "S0,P0,2026-03-04 15:00,discharge,Discharged home\n"
    )
    return path


def add_late_result(stay):
    with stay.open("a") as file:
        file.write("S0,P0,2026-03-04 08:00,lab,Hemoglobin 7.9 g/dL (low)\n")


def facts_asked(batch):
    return "\n".join(prompt.messages[-1].content for prompt in batch)


def test_any_worker_reuses_the_stored_paragraphs_unless_the_record_is_unchanged(cluster, writer, stay):
    cluster.configure(writer="local", sources={"ehr": [str(stay)]})
    for minute, kind in enumerate(["discharge", "late_result", "draft_requested"]):
        cluster.pipeline.accept(event(kind, minute=minute))
        cluster.work()  # with new handlers each time
        if kind == "discharge":
            add_late_result(stay)
    first, late, requested = map(facts_asked, writer.batches)
    assert "Sodium was" in first and "Sodium was" in requested
    assert "7.9" in late and "Sodium was" not in late


@pytest.mark.parametrize("remembered", [0, 100])
def test_one_process_remembers_as_many_answers_as_it_is_told(writer, stay, remembered):
    settings = load_settings(remembered_paragraphs=remembered)
    list(api.draft(stay, settings=settings))
    add_late_result(stay)
    [draft] = api.draft(stay, settings=settings)
    assert ("Sodium was" in facts_asked(writer.batches[1])) == (not remembered)
    assert "7.9" in draft.sections.hospital_course.text and "3.4" in draft.sections.hospital_course.text
