"""True sentences beside errors that differ from them by a word or two. No judge is asked."""

import pytest

from tests.scoring.stay import at, event, note, stay_with
from wardnote.core.facts import SourceDocument
from wardnote.core.log import Kind
from wardnote.core.settings import load_settings
from wardnote.scoring.verify import verify


def lab(day, name, value, unit, hour=6, **more):
    return event(at(day, hour), Kind.LAB, name, value=value, unit=unit, **more)


def dose(day, name, amount, hour=9):
    return event(at(day, hour), Kind.MEDICATION_ADMINISTRATION, name, dose=amount, route="IV", status="given")


LOG = stay_with(
    note(at(3), "Family history: Mother had a stroke at 66; father had colon cancer."),
    event(at(4), Kind.NOTE, "radiology", message="CT abdomen: No typhlitis or abscess."),
    event(at(3), Kind.NOTE, "radiology", message="Chest radiograph. Right lower lobe consolidation. Left lung clear."),
    note(at(6), "Catheter placed in the right jugular vein, cardiac index 1.7 L/min/m2. TAVR advised."),
    note(at(6), "Rec levonorgestrel IUD."),
    note(at(3), "He denies fever and rash."),
    note(at(5), "Generalized seizure overnight."),
    note(at(9), "No further seizure. His tremor has resolved."),
    event(at(3), Kind.CODE_STATUS, "Full code"),
    event(at(7), Kind.CODE_STATUS, "DNR"),
    event(at(4), Kind.PROCEDURE, "Hemodialysis, 2 L removed"),
    lab(3, "Sodium", 128, "mmol/L"),
    lab(5, "Sodium", 133, "mmol/L"),
    lab(8, "Sodium", 138, "mmol/L"),
    lab(3, "White Blood Cells", 7.3, "K/uL", hour=10),
    lab(3, "WBC", 36, "#/hpf", hour=11, specimen="Urine"),
    event(at(3, 9), Kind.MEDICATION_ORDER, "Levetiracetam", dose="1000 mg", route="IV"),
    event(at(4), Kind.MEDICATION_ORDER, "Phenylephrine", route="IV DRIP"),
    dose(3, "Levetiracetam", "3000 mg"),
    dose(4, "Levetiracetam", "1000 mg"),
    dose(7, "Warfarin", "5 mg"),
    dose(4, "Bactrim", "1 tab"),
    dose(5, "Ciprofloxacin", "400 mg"),
    *(event(at(day), Kind.TRANSFUSION, "Packed red blood cells", value=2, unit="units") for day in (4, 5)),
)
DOCUMENT = SourceDocument(encounter_id="A1", outcome="home", topics=[], handout=None)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("His mother had a stroke.", "His father had a stroke."),
        ("Dad had colon cancer.", "His sister had colon cancer."),
        ("CT of the abdomen showed no typhlitis.", "CT of the abdomen showed typhlitis."),
        ("CXR showed a right lower lobe consolidation.", "CXR showed a left lower lobe consolidation."),
        ("A levonorgestrel IUD was recommended.", "A levonorgestrel IUD was inserted."),
        ("He had no further seizures.", "He had no seizures during the admission."),
        ("His tremor resolved.", "He still had a tremor on 3/9."),
        ("His sodium nadir for the stay was 128.", "His sodium nadir for the stay was 133."),
        ("Sodium was 133 when he seized on 3/5.", "Sodium was 128 when he seized on 3/5."),
        ("A catheter was placed in the right jugular vein.", "A catheter was placed in the left jugular vein."),
        ("TAVR was advised.", "He underwent TAVR."),
        ("He was DNR at discharge.", "He remained full code at discharge."),
        ("He had dialysis on 3/4.", "Dialysis was stopped."),
        ("A phenylephrine drip was ordered.", "He was on a phenylephrine drip."),
        ("His admission sodium was 128.", "His admission sodium was 133."),
        ("The first sodium was 128.", "The first sodium was 133."),
        ("He had hyponatremia.", "He had hypernatremia."),
        ("Sodium was 128 on 3/3 and 133 two days later.", "Sodium was 128 on 3/3 and 138 two days later."),
        ("Sodium rose from 128 to 138 between 3/3 and 3/8.", "Sodium rose from 128 to 133 between 3/3 and 3/8."),
        ("Sodium was 133 on the third hospital day.", "Sodium was 133 on the second hospital day."),
        ("There was no leukocytosis (WBC 7.3).", "There was no leukocytosis (WBC 6.3)."),
        ("UA showed 36 WBCs.", "UA showed 7.3 WBCs."),
        ("He was loaded with Keppra 3 g.", "He was loaded with Keppra 1 g."),
        ("He did not receive warfarin until 3/7.", "He did not receive warfarin until 3/8."),
        ("Bactrim was given before he was switched to Cipro.", "Bactrim was given after he was switched to Cipro."),
        ("He received 4 units of PRBCs in total.", "He received 2 units of PRBCs in total."),
    ],
)
def test_the_true_one_is_supported_and_the_error_is_not(true, false):
    report = verify(f"{true}\n{false}", LOG, DOCUMENT, load_settings(judge="none"))
    assert [sentence.verdict == "supported" for sentence in report.sentences] == [True, False], report.sentences
