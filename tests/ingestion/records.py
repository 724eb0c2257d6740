"""Small synthetic records, and short ways to read them."""

import csv
import io

from wardnote.core.settings import load_settings
from wardnote.ingestion.sources import read_logs

MIMIC_TABLES = {
    "admissions": """\
subject_id,hadm_id,admittime,dischtime,deathtime,admission_type,admission_location,discharge_location,insurance,language,marital_status,race,edregtime,edouttime,hospital_expire_flag
1,11,2150-03-14 20:00:00,2150-03-18 12:00:00,,EW EMER.,EMERGENCY ROOM,HOME,Other,ENGLISH,SINGLE,WHITE,2150-03-14 16:00:00,2150-03-14 21:00:00,0
2,22,2160-01-20 09:00:00,2160-01-22 10:00:00,,ELECTIVE,PHYSICIAN REFERRAL,REHAB,Other,ENGLISH,MARRIED,WHITE,,,0
""",  # noqa: E501
    "patients": "subject_id,gender,anchor_age,anchor_year,dod\n1,F,60,2148,\n2,M,45,2160,\n",
    "d_labitems": "itemid,label,fluid,category\n1,Potassium,Blood,Chemistry\n2,Creatinine,Blood,Chemistry\n",
    "labevents": """\
subject_id,hadm_id,itemid,charttime,storetime,value,valuenum,valueuom,ref_range_lower,ref_range_upper,flag,comments
1,,2,2150-03-14 17:00:00,2150-03-14 18:00:00,1.6,1.6,mg/dL,0.4,1.1,abnormal,
1,11,2,2150-03-15 06:00:00,2150-03-15 07:00:00,1.4,1.4,mg/dL,0.4,1.1,abnormal,
1,11,2,2150-03-16 06:00:00,2150-03-16 07:00:00,1.0,1,mg/dL,0.4,1.1,,Verified.
2,22,1,2160-01-21 06:00:00,2160-01-21 07:00:00,4.0,4,mEq/L,3.3,5.1,,
""",
    "microbiologyevents": """\
subject_id,hadm_id,micro_specimen_id,chartdate,charttime,storetime,spec_type_desc,test_name,org_name,comments
2,22,1,2160-01-21,2160-01-21 06:00:00,2160-01-22 06:00:00,URINE,URINE CULTURE,,NO GROWTH.
""",
    "prescriptions": """\
subject_id,hadm_id,pharmacy_id,starttime,stoptime,drug_type,drug,prod_strength,dose_val_rx,dose_unit_rx,route
1,11,7,2150-03-14 22:00:00,2150-03-18 17:00:00,MAIN,Azithromycin,250 mg Tab,500,mg,PO
""",
}
NOTE_HEADER = "note_id,subject_id,hadm_id,note_type,charttime,storetime,text\n"

SUMMARY = """\
Name:  ___                 Unit No:   ___

Service: MEDICINE

Allergies:
Penicillins / Codeine

Attending: ___.

Chief Complaint:
Cough

Major Surgical or Invasive Procedure:
None

History of Present Illness:
Three days of cough. Echo showed the left atrium severely ___.

Past Medical History:
Asthma

Social History:
___

Family History:
Mother with diabetes.

Physical Exam:
ADMISSION EXAM:
LUNGS: Crackles.

DISCHARGE EXAM:
LUNGS: Clear.

Pertinent Results:
IMAGING:
Right lower lobe opacity.

Brief Hospital Course:
She was treated with COURSE-MARK.

TRANSITIONAL ISSUES:
Repeat COURSE-MARK in six weeks.

Medications on Admission:
1. Albuterol Inhaler 2 PUFF IH Q4H:PRN wheeze

Discharge Medications:
1. Azithromycin 250 mg PO Q24H Duration: 3 Days
RX *azithromycin 250 mg 1 tablet(s) by mouth daily
2. Albuterol Inhaler 2 PUFF IH Q4H:PRN wheeze

Discharge Disposition:
Home

Discharge Diagnosis:
Primary:
Pneumonia

Discharge Condition:
Mental Status: Clear and coherent.

Discharge Instructions:
Dear Ms. ___, take INSTRUCTIONS-MARK.

Medications:
Finish INSTRUCTIONS-MARK.

Followup Instructions:
___
"""


def write_mimic(folder, *, replace=None, **more_rows):
    """The small tables above, with rows added to some and others replaced, or removed by None."""
    tables = MIMIC_TABLES | (replace or {})
    for name in tables | more_rows:
        if tables.get(name, "") is not None:
            (folder / f"{name}.csv").write_text(tables.get(name, "") + more_rows.get(name, ""), encoding="utf-8")
    return folder


def csv_text(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return text.getvalue()


def write_log(path, *rows):
    """A five-column log of one stay, from rows of time, action and message."""
    header = ("hadm_id", "subject_id", "timestamp", "action", "message")
    path.write_text(csv_text([header, *(("5", "50", *row) for row in rows)]), encoding="utf-8")
    return path


def read(*paths, encounters=(), **settings):
    return list(read_logs(paths, encounters, load_settings(**settings)))


def read_one(*paths, encounter=None, **settings):
    (log,) = read(*paths, encounters=[encounter] if encounter else (), **settings)
    return log


def of_kind(log, kind):
    return [event for event in log.events if event.kind == kind]
