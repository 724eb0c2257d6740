"""Doctors' own turns of phrase, and the reasons that a note gives by its layout."""

from pathlib import Path

import pytest

from wardnote.core.facts import SourceDocument
from wardnote.core.settings import load_settings
from wardnote.ingestion.sources import read_logs
from wardnote.scoring.checks.checker import Checker
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.statements import Rigor
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.verify import verify

SETTINGS = load_settings(judge="none")
PAIRS = [
    ("obstetric", "She was transfused for a hemoglobin of 6.9.", "She was transfused for a hemoglobin of 8.8."),
    ("obstetric", "Nifedipine was started for preeclampsia.", "Labetalol was stopped for preeclampsia."),
    ("obstetric", "Labetalol was stopped given her bradycardia.", "Labetalol was stopped given her headache."),
    ("obstetric", "Labetalol was replaced by nifedipine.", "Nifedipine was replaced by labetalol."),
    ("obstetric", "She remains on nifedipine.", "She remains on labetalol."),
    ("obstetric", "She will continue nifedipine.", "She will continue magnesium sulfate."),
    ("surgical", "Endocrinology was consulted about the nodule.", "Endocrinology was consulted about the ileus."),
    ("surgical", "She will finish Augmentin on 4/21.", "She will finish Augmentin on 4/18."),
    ("surgical", "New medications include Augmentin.", "New medications at discharge include levothyroxine."),
    ("intensive-care", "Urology placed a right ureteral stent.", "Nephrology placed a right ureteral stent."),
    ("intensive-care", "Baseline creatinine is 0.9.", "Creatinine had returned to baseline by discharge."),
    ("medical", "He lives with his wife.", "He lives with his father."),
    ("medical", "Home lisinopril was held on admission.", "Home atorvastatin was held on admission."),
]


def log_of(name):
    [log] = read_logs([Path(__file__).parents[2] / "examples" / f"{name}.csv"], [], SETTINGS)
    return log


@pytest.mark.parametrize(("name", "true", "false"), PAIRS)
def test_the_true_sentence_passes_and_its_false_twin_does_not(name, true, false):
    document = SourceDocument(encounter_id="", outcome="home", topics=[], handout=None)
    checked = verify(f"{true}\n{false}", log_of(name), document, SETTINGS).sentences
    assert [sentence.verdict == "supported" for sentence in checked] == [True, False], checked
    assert [sentence.text for sentence in checked] == [true, false]


@pytest.mark.parametrize(("name", "true", "_"), PAIRS[:3])
def test_a_draft_gets_none_of_this_latitude(name, true, _):
    record = Record(log_of(name))
    assert not Checker(record, [], Rigor.DRAFT).check(read(true, record.calendar)).supported
