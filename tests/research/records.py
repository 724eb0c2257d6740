"""A small synthetic hospital in MIMIC's layout, with past summaries."""

import csv

ILLNESSES = ["pneumonia", "cellulitis", "pancreatitis", "gout", "asthma"]


def course(stay):
    return f"The {ILLNESSES[stay % 5]} settled slowly over {stay} days of careful treatment on the ward."


def instructions(stay):
    return f"Please rest for {stay} days and drink plenty of water at home."


def summary(stay):
    return (
        f"Allergies:\nLatex\n\nHistory of Present Illness:\nCame with {ILLNESSES[stay % 5]}.\n\n"
        f"Brief Hospital Course:\n{course(stay)}\n\nDischarge Diagnosis:\n{ILLNESSES[stay % 5]}\n\n"
        f"Discharge Instructions:\n{instructions(stay)}\n"
    )


def write_table(path, rows):
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def write_hospital(folder, patients=10):
    """Patient P has the stays 10 P and 10 P + 1."""
    stays = [
        {"subject_id": patient, "hadm_id": 10 * patient + visit, "month": f"2150-0{visit + 1}"}
        for patient in range(1, patients + 1)
        for visit in (0, 1)
    ]
    admissions, notes = [], []
    for stay in stays:
        month = stay.pop("month")
        admissions.append(
            stay
            | dict.fromkeys(["deathtime", "edregtime", "edouttime", "insurance", "marital_status", "race"], "")
            | {"admittime": f"{month}-01 08:00:00", "dischtime": f"{month}-04 12:00:00", "admission_type": "URGENT"}
            | {"admission_location": "CLINIC", "discharge_location": "HOME", "language": "English"}
            | {"hospital_expire_flag": 0}
        )
        notes.append(
            stay
            | {"note_id": f"{stay['hadm_id']}-DS", "note_type": "DS", "note_seq": 1, "text": summary(stay["hadm_id"])}
            | dict.fromkeys(["charttime", "storetime"], f"{month}-04 00:00:00")
        )
    folder.mkdir(parents=True)
    person = {"gender": "F", "anchor_age": 60, "anchor_year": 2150, "anchor_year_group": "", "dod": ""}
    write_table(folder / "patients.csv", [{"subject_id": patient, **person} for patient in range(1, patients + 1)])
    write_table(folder / "admissions.csv", admissions)
    write_table(folder / "discharge.csv", notes)
    return folder
