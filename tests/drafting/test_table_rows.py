"""Free text in a table's rows: the draft says what the row says, or quotes it."""

import pytest

from tests.drafting.stays import write_log
from wardnote.core.log import Kind
from wardnote.core.settings import load_settings
from wardnote.core.vocabulary.drugs import identify_drug
from wardnote.workflows import api


@pytest.fixture
def written(tmp_path):
    def write(*rows):
        whole = [(10, "Admission", "Admitted"), *rows, (25, "Discharge", "Home")]
        return write_log(tmp_path, [(f"2026-01-{day:02}", *row) for day, *row in whole])

    return write


@pytest.fixture
def course(written):
    def draft(*rows):
        (drafted,) = api.draft(written(*rows), settings=load_settings(writer="record"))
        return drafted.sections.hospital_course.text

    return draft


@pytest.fixture
def events(written):
    def read(kind, *rows):
        (log,) = api.read(written(*rows))
        return [event for event in log.events if event.kind == kind]

    return read


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Influenza PCR negative. Legionella antigen negative.", [("Influenza PCR", ""), ("Legionella antigen", "")]),
        ("CSF PCR: HSV-1 detected. HSV-2 and VZV not detected.", [("CSF PCR", "HSV-1")]),
        ("Viral PCR: influenza negative, rhinovirus positive", [("Viral PCR", "rhinovirus")]),
        ("Viral PCR: influenza A detected. Influenza B not detected.", [("Viral PCR", "influenza A")]),
        ("Viral PCR: no virus detected", [("Viral PCR", "")]),
        ("Blood and urine cultures: no growth", [("Blood culture", ""), ("urine cultures", "")]),
        ("Wound culture: S. aureus. No Pseudomonas. ESBL positive.", [("Wound culture", "S. aureus")]),
        ("Bile culture: E. coli, sensitive; Candida", [("Bile culture", "E. coli"), ("Bile culture", "Candida")]),
        ("Blood culture: coagulase-negative staphylococci", [("Blood culture", "coagulase-negative staphylococci")]),
        ("No MRSA detected", []),
    ],
)
def test_each_test_in_a_row_has_its_own_verdict(events, message, expected):
    found = events(Kind.CULTURE, (12, "Microbiology", message))
    assert [(each.name, each.text if each.flag == "positive" else "") for each in found] == expected


@pytest.mark.parametrize("day", ["from 01/12", "of 12-01", "from January 12", "collected 12 Jan", "from 2026-01-12"])
def test_a_culture_is_dated_by_the_day_that_its_text_names(course, day):
    text = course((14, "Microbiology", f"Blood cultures {day}: Streptococcus mitis"))
    assert "Blood cultures taken on 12 January grew Streptococcus mitis." in text


def test_a_result_alone_does_not_say_when_the_specimen_was_taken(course):
    assert "recorded on 14 January grew Proteus" in course((14, "Microbiology", "Urine culture: Proteus"))


def test_a_specimen_from_before_the_stay_is_told(course):
    text = course((11, "Microbiology", "Blood culture from January 7: Proteus"))
    assert "taken on 7 January grew Proteus" in text


def test_a_result_answers_the_specimen_of_its_day(course):
    text = course(
        (11, "Microbiology", "Blood cultures x2 and urine culture collected"),
        (13, "Microbiology", "Repeat blood cultures drawn"),
        (14, "Microbiology", "Urine culture: no growth"),
        (18, "Microbiology", "Blood cultures from 01/13: no growth"),
    )
    assert "Blood cultures taken on 13 January showed no growth." in text
    assert "Pending at discharge: blood cultures (11 January)." in text


def test_later_reports_on_one_specimen_complete_the_first(course):
    text = course(
        (12, "Microbiology", "Blood culture from 01/11: gram-negative rods"),
        (13, "Microbiology", "Blood culture from 01/11: Escherichia coli. Susceptibilities pending."),
        (14, "Microbiology", "E. coli resistant to ceftriaxone."),
    )
    assert "A blood culture taken on 11 January grew Escherichia coli (resistant to ceftriaxone)." in text
    assert "Pending" not in text


def test_a_positive_result_keeps_what_qualifies_it(course):
    assert "was positive, toxin negative" in course((12, "Microbiology", "C. difficile PCR: positive, toxin negative"))


@pytest.mark.parametrize(
    "message",
    [
        "Nasogastric tube placed, 900 mL returned",
        "Left subclavian central line; right radial arterial line",
        "BiPAP stopped",
        "Intubated for airway protection",
        "Transesophageal echocardiogram: 9 mm vegetation",
    ],
)
def test_a_procedure_row_that_is_no_name_is_quoted(course, message):
    text = course((12, "Procedure", message))
    assert f"Recorded on 12 January: {message}." in text and "underwent" not in text


def test_removing_fluid_is_a_procedure_and_removing_a_tube_is_not(course):
    text = course((12, "Procedure", "Right thoracentesis, 700 mL removed"), (13, "Procedure", "Extubated to room air"))
    assert "underwent right thoracentesis (700 mL removed)" in text and "underwent extubated" not in text


def test_blood_is_a_transfusion_wherever_it_is_charted(course):
    text = course(
        (12, "Procedure", "Transfusion of 3 units packed red cells and 2 units plasma"),
        (13, "Medication given", "Cryoprecipitate 10 units IV"),
        (14, "Prescription", "Platelets 1 unit IV if count below 10"),
    )
    assert "Red cells were transfused on 12 January." in text and "Plasma was transfused on 12 January." in text
    assert "Cryoprecipitate was transfused on 13 January." in text and "latelets" not in text


def test_each_drug_in_a_row_has_its_own_fate(events):
    rows = [
        (11, "Prescription", "Heparin 1000 units/hour IV"),
        (12, "Medication given", "Apixaban 5 mg PO (heparin infusion stopped)"),
        (13, "Medication given", "Hydralazine 25 mg PO; Amlodipine 5 mg PO"),
        (14, "Prescription", "Posaconazole 300 mg PO daily, no dose given yet"),
    ]
    given = events(Kind.MEDICATION_ADMINISTRATION, *rows)
    assert [each.name for each in given] == ["Apixaban", "Hydralazine", "Amlodipine"]
    heparin, posaconazole = events(Kind.MEDICATION_ORDER, *rows)
    assert heparin.end.day == 12 and posaconazole.end is None


def test_hemoglobin_s_is_not_hemoglobin(course):
    text = course((11, "Lab", "Hemoglobin S 82 %"), (12, "Lab", "Hemoglobin S 24 %; Hemoglobin 6.5 g/dL (L)"))
    assert "Hemoglobin was 6.5" in text and "Hemoglobin was 82" not in text


def test_a_list_shares_the_verdict_that_ends_it(events):
    found = events(Kind.LAB, (11, "Lab", "Drug screen: cannabinoids positive; cocaine, opiates negative"))
    assert [(each.name, each.text) for each in found] == [
        ("cannabinoids", "positive"),
        ("cocaine, opiates", "negative"),
    ]


@pytest.mark.parametrize("study", ["Chest radiograph", "MRCP", "CT chest, abdomen and pelvis"])
def test_a_study_is_named_once(course, study):
    assert f"{study} on 12 January: No mass." in course((12, "Radiology", f"{study}. No mass."))


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("Vitamin D 25-OH 14 ng/mL", "Vitamin D 25-OH", 14),
        ("CA 125 300 U/mL", "CA 125", 300),
        ("Na 134 0600", "Na", 134),
    ],
)
def test_a_number_in_a_tests_name_is_not_its_result(events, text, name, value):
    assert [(each.name, each.value) for each in events(Kind.LAB, (11, "Lab", text))] == [(name, value)]


def test_glucose_in_a_urinalysis_is_not_blood_glucose(course):
    assert (
        "1000"
        not in course((11, "Lab", "Glucose 580"), (12, "Lab", "UA: glucose >1000, ketones 4+")).partition("\n\nOther")[
            0
        ]
    )


def test_a_move_out_of_intensive_care_ends_it(written):
    rows = [("2026-01-10", "Admission", "Inpatient, Medical ICU"), ("2026-01-14", "Transfer", "MICU to medicine floor")]
    (drafted,) = api.draft(write_log(written().parent, rows), settings=load_settings(writer="record"))
    assert "in intensive care from 10 to 14 January" in drafted.sections.hospital_course.text


@pytest.mark.parametrize("tail", ["qty 12", "#8, no refills", "last day 1/30"])
def test_the_tail_of_a_prescription_is_no_medicine(events, tail):
    listed = events(Kind.DISCHARGE_MEDICATION, (24, "Discharge medications", f"Amoxicillin 1,000 mg TID, {tail}"))
    assert [each.name for each in listed] == ["Amoxicillin"]


def test_a_removed_allergy_is_quoted_and_not_listed_as_one(course):
    text = course(
        (11, "Allergies", "Penicillin (rash)"), (14, "Allergies", "Penicillin allergy removed after a challenge")
    )
    assert "Allergies: penicillin (rash).\n- Allergy entry on 14 January: Penicillin allergy removed after" in text


@pytest.mark.parametrize(
    ("reading", "is_told"), [("90% on 15 L NRB", True), ("90% on RA", False), ("90% on arrival", False)]
)
def test_a_saturation_on_oxygen_says_so(course, reading, is_told):
    assert ("saturation was measured on" in course((10, "Vitals", f"HR 110, SpO2 {reading}"))) == is_told


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("Dextrose 50% 25 g IV", "Dextrose 50% was given"),
        ("Sodium chloride 3% 100 mL IV", "Sodium chloride 3% was given"),
        ("NaCl 23.4 % 30 mL IV", "23.4 % was given"),
        ("3% saline 100 mL IV", "3% saline was given"),
    ],
)
def test_a_strong_solution_is_no_fluid(course, line, told):
    assert told.lower() in course((11, "Medication given", line)).lower()


@pytest.mark.parametrize("text", ["sodium chloride 3 mL", "0.3% saline", "day 3 saline", "dextrose 50 mL"])
def test_a_number_that_is_no_such_strength_leaves_a_fluid(text):
    assert [each.classes for each in identify_drug(text)] == [("fluid",)]


def test_a_return_to_assisted_living_is_no_new_place(tmp_path):
    rows = [("2026-03-02", "Admission", "Urgent"), ("2026-03-07", "Discharge", "Back to her assisted living")]
    (result,) = api.draft(write_log(tmp_path, rows), settings=load_settings(writer="record"))
    assert "discharged to an assisted living facility" in result.sections.hospital_course.text
    assert "going back to the place you came from" in result.sections.discharge_instructions.text


def test_a_home_dose_that_is_a_ratio_is_shown_whole(written):
    log = written((10, "Home medications", "Insulin lispro 1 unit per 12 g carbohydrate"))
    (drafted,) = api.draft(log, settings=load_settings(writer="record"))
    assert "1 unit per 12 g" in drafted.medication_review[0].text


@pytest.mark.parametrize("panel", ["BMP/UA", "CBC, BMP and UA"])
def test_a_panel_that_only_includes_a_urinalysis_is_blood(course, panel):
    assert "Potassium was 6.8" in course((11, "Lab", f"{panel}: K 6.8, Hgb 6.1"))


@pytest.mark.parametrize(("text", "is_intensive"), [("ICU to start pressors", True), ("MICU to medicine floor", False)])
def test_only_a_ward_is_a_destination(events, text, is_intensive):
    assert bool(events(Kind.ICU_STAY, (11, "Transfer", text))) == is_intensive


def test_an_inverted_name_is_one_test(events):
    found = events(Kind.LAB, (11, "Lab", "ALT 362 (H); Bilirubin, Total 2.1 (H); Sodium, Urine 20"))
    assert [each.name for each in found] == ["ALT", "Bilirubin Total", "Sodium Urine"]


def test_a_bare_value_that_is_ordinary_in_the_usual_unit_is_no_news(course):
    assert "agnesium" not in course((11, "Lab", "Mg 2.3"))


def test_a_surgeons_note_is_no_scan(events):
    assert [each.name for each in events(Kind.NOTE, (11, "CT surgery progress note", "Doing well."))] == ["progress"]


@pytest.mark.parametrize(("remark", "is_told"), [("ESBL positive", True), ("ESBL negative", False)])
def test_an_esbl_is_told_with_its_organism(course, remark, is_told):
    assert ("coli (ESBL)" in course((11, "Microbiology", f"Urine culture: Escherichia coli, {remark}"))) == is_told


@pytest.mark.parametrize(
    ("final", "is_pending"), [("Right colon: adenocarcinoma.", False), ("Liver: steatosis.", True)]
)
def test_only_its_own_report_answers_a_specimen(course, final, is_pending):
    text = course((11, "Pathology", "Right colon: received, pending"), (20, "Pathology", final))
    assert ("Pending at discharge" in text) == is_pending


def test_an_allergy_that_is_not_yet_removed_still_is_one(course):
    assert "Allergies: penicillin" in course((11, "Allergies", "Penicillin (hives), not yet delabeled"))


@pytest.mark.parametrize("text", ["Neuro ICU to 7 North", "CCU TO 4 WEST TELEMETRY"])
def test_a_numbered_ward_is_a_destination(events, text):
    assert not events(Kind.ICU_STAY, (11, "Transfer", text))


@pytest.mark.parametrize(
    ("home", "line"),
    [
        ("Ergocalciferol 50,000 unit capsule weekly", "Ergocalciferol 50,000 units weekly"),
        ("Albuterol 2 puffs q4h", "Albuterol 90 mcg/actuation, 2 puffs q4h"),
    ],
)
def test_another_spelling_of_a_dose_is_no_change(course, home, line):
    assert "the list says" not in course((10, "Home medications", home), (24, "Discharge medications", line))


def test_a_product_is_not_taken_for_its_namesake(course):
    text = course(
        (10, "Home medications", "Senna"),
        (24, "Discharge medications", "Sodium chloride 1 g tablet TID\nStop Tylenol PM"),
    )
    assert "saline" not in text
    assert "Stopped or held at discharge: Tylenol Pm" in text


@pytest.mark.parametrize("flag", ["", " (LOW)"])
def test_a_critical_result_with_no_side_and_no_unit_is_told(course, flag):
    rows = (11, "Lab", f"Hgb 8.4{flag}"), (12, "Lab", "Hgb 6.9 (CRITICAL)"), (14, "Lab", f"Hgb 8.7{flag}")
    assert "fell to 6.9" in course(*rows)
