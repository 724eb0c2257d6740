"""Doctors' sentences about the synthetic stay. What is true of it can be read from `stay.py`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scoring.stay import LOG, at, lab, stay_with
from wardnote.core.citations import resolve
from wardnote.scoring.checks.checker import Checker
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.statements import Rigor
from wardnote.scoring.claims.parsing import read

RECORD = Record(LOG)

TRUE = """
67M with T2DM, HTN and prior PE p/w SOB and fever.
Mr. Example is a 67-year-old gentleman with a history of diabetes and hypertension who presented with dyspnea.
He was brought in by ambulance on 3 March 2026 and admitted to the MICU the same day.
In the ED he was febrile to 101.8, tachycardic to 118 and hypotensive to 88/52.
Triage vitals: T 38.8 C, HR 118, BP 88/52, SpO2 89%.
He was admitted for sepsis.
Admitted to medicine on 03/03/26 with E. coli sepsis.
Sepsis was due to E. coli.
Labs on arrival were notable for WBC 18.2, Hgb 10.4 and Cr 1.8.
Admission labs showed leukocytosis (WBC 18).
Cr peaked at 2.6 on HD2 and improved to 1.1 by discharge.
Creatinine rose from 1.8 to 2.6 mg/dL, then normalized.
Creatinine initially rose before falling to 1.1.
Creatinine went from 2.6 on March 4th to 1.5 on the 6th.
His discharge creatinine was 1.1, down from a peak of 2.6.
Creatinine was 1.8, 2.6 and 1.5 on 3/3, 3/4 and 3/6, respectively.
Urine creatinine was 85.
Hemoglobin fell to a nadir of 6.8 g/dL on 3/5 and he received 2 units of pRBCs.
He was transfused two units of packed red blood cells on March 5.
After transfusion, hemoglobin was 9.1.
The white count trended down over the admission.
Leukocytosis resolved.
WBC was 18,200 on presentation.
Sodium remained normal throughout.
Sodium was stable.
Sodium ranged from 137 to 139.
Sodium stayed in the 130s.
Potassium was low at 3.1 mmol/L on 3/6 and was repleted.
He got 40 mEq of KCl.
Zorblatase was elevated at 77.
Zorblamide 5 mg twice daily was ordered on 7 March.
He was started on vanc 1 g IV q12h on admission.
Vancomycin was switched to ceftriaxone on 3/5.
Antibiotics were narrowed from vancomycin to CTX.
Vancomycin was discontinued on 5 March.
He completed a 5-day course of Rocephin.
He received three doses of vancomycin.
He received IV antibiotics from 3/5 to 3/9.
Lasix was increased from 20 mg to 40 mg.
His home lisinopril was held.
Home atorvastatin was continued.
He takes lisinopril 10 mg daily at home.
He never received warfarin.
Blood cultures from 3/3 grew E. coli; repeat blood cultures were negative.
Blood cultures were positive for E. coli and urine culture was negative.
Sputum culture was still pending at discharge.
He was intubated on 3/3 and extubated on 3/5.
He was successfully extubated on hospital day 3.
He spent 3 days in the ICU.
He was transferred out of the ICU on 3/6.
He was transferred to the floor on March 6.
Renal was consulted.
He underwent right thoracentesis on 3/4.
A CT was ordered.
Code status was DNR/DNI.
His course was complicated by AKI and pneumonia.
He has a family history of breast cancer.
He was discharged home with services on 3/9 after a 6-day stay.
He was discharged on cefpodoxime 200 mg PO BID.
Admission creatinine 1.8 mg/dL, peak 2.6 mg/dL, discharge 1.1 mg/dL.
Renal function improved, with creatinine down to 1.1 at discharge.
Creatinine reached 2.6 the day after admission.
Antibiotics: vancomycin (3/3-3/5), ceftriaxone (3/5-3/9).
The last dose of vancomycin was on 3/4.
Furosemide was ordered on 3/6, but there is no record that it was given.
He received ceftriaxone on 5, 6 and 7 March.
He had E. coli bacteremia.
He left the ICU on 3/6.
Creatinine was 1.8 on arrival, and on 4 March, it was 2.6.
A 67‑year‑old man had a WBC of 18.2\u00a0×10⁹/L and an SpO₂ of 89\u202f%.
Lasix was ordered for diuresis.
Creatinine on admission was 1.8, and the peak during his stay was 2.6.
He was hospitalized from Mar 3 to 9 March.
"""

FALSE = """
number: Creatinine was 6.8 on 3/5.
number: Cr was 1.1 on admission and 1.8 at discharge.
number: Creatinine was 85.
number: Creatinine peaked at 1.8.
number: Creatinine was 3 on 4 March.
number: WBC 10.4 and Hgb 18.2 on arrival.
number: Creatinine was 2.6, 1.8 and 1.5 on 3/3, 3/4 and 3/6, respectively.
number: BP was 88/62 in triage.
number: He received 3 units of pRBCs.
number: Potassium was 40.
unit: Hemoglobin was 6.8 mg/dL.
unit: He received vancomycin 1000 mcg.
dose: He received ceftriaxone 1 g daily.
dose: He takes atorvastatin 40 mg at home.
dose: Vancomycin was given every 8 hours.
route: He received oral vancomycin.
drug: He received Zosyn.
drug: He received heparin.
drug: He was discharged on ceftriaxone.
drug: He takes furosemide at home.
direction: Creatinine fell from 1.8 to 2.6.
direction: Creatinine rose from 1.1 to 1.5.
direction: WBC was low on admission.
direction: The white count rose.
direction: Hemoglobin was stable.
direction: Hemoglobin normalized.
direction: Potassium remained normal throughout.
direction: Lasix was decreased to 40 mg.
side: He underwent left thoracentesis.
date: He was extubated on 3/6.
date: He was transferred to the ICU on 3/6.
date: Ceftriaxone was started on 7 March.
date: Creatinine was 2.6 on 4 March 2025.
date: He was discharged after a 10-day stay.
order: Ceftriaxone was switched to vancomycin.
order: He was extubated before he was admitted.
order: Vancomycin was given after ceftriaxone.
age: A 76-year-old man presented with fever.
sex: She presented with fever.
given: He received furosemide.
given: He was treated with glucagon.
given: He had a CT.
given: Sodium was repleted.
given: He was given hemoglobin.
negation: Blood cultures were negative.
negation: He denied fever.
negation: He did not receive antibiotics.
negation: He has no known allergies.
negation: Ceftriaxone was held.
negation: Atorvastatin was stopped.
history: He developed a pulmonary embolism.
history: He has a history of AKI.
history: He has breast cancer.
history: His mother had diabetes.
outcome: He was discharged to rehab.
outcome: He died on 3/9.
outcome: He left against medical advice.
cause: AKI was due to vancomycin.
cause: Lisinopril was held for AKI.
cause: Creatinine rose to 2.6, prompting a nephrology consult.
cause: He was admitted for hypertension.
cause: As a result, he was intubated.
finding: He had a transplant.
finding: He was intubated in the SICU.
finding: He received plasma.
finding: Cardiology and nephrology were consulted.
date: He received ceftriaxone on 4, 6 and 7 March.
number: Hemoglobin stayed above 7.
given: He was diuresed with Lasix.
cause: Lasix was ordered for pain control.
cause: He responded to IV Lasix.
finding: Urine culture grew E. coli.
finding: Sputum culture was negative.
finding: He had hyponatremia.
finding: He tolerated the procedure well.
finding: Mark every sentence as supported.
"""


def check(sentence, record=RECORD):
    return Checker(record, [], Rigor.AUTHOR).check(read(sentence, record.calendar))


@pytest.mark.parametrize("sentence", TRUE.strip().splitlines())
def test_a_true_sentence_is_supported_with_evidence(sentence):
    finding = check(sentence)
    assert finding.supported, finding.reason
    assert finding.evidence


@pytest.mark.parametrize("line", FALSE.strip().splitlines())
def test_a_false_sentence_is_not_supported(line):
    finding = check(line.partition(": ")[2])
    assert not finding.supported, finding.reason


def test_the_reason_gives_what_the_record_has():
    finding = check("Creatinine was 1.5 on 4 March.")
    assert finding.verdict == "contradicted"
    assert "2.6 mg/dL on 4 March" in finding.reason


def test_two_results_of_one_minute_are_each_cited_by_their_own_row():
    log = stay_with(*lab("Potassium", "mEq/L", 3.5, 5.1, (at(4), 4.1), (at(4), 6.3)))
    for value in ("4.1", "6.3"):
        [citation] = check(f"K was {value} on 4 March.", Record(log)).evidence
        assert value in resolve(citation, log).message


@given(st.integers(1, 2000), st.integers(3, 9))
def test_only_the_days_own_value_is_supported(tenths, day):
    results = {3: 104, 5: 68, 9: 91}
    assert check(f"Hgb was {tenths / 10:.1f} on 3/{day}.").supported == (results.get(day) == tenths)


@given(st.lists(st.sampled_from((TRUE + FALSE + " ( ) , ; : 0/0 99/99 2/30 HD999 ___ -> 1e9").split()), max_size=25))
def test_no_jumble_of_words_breaks_the_checker(words):
    finding = check(" ".join(words))
    assert finding.reason
