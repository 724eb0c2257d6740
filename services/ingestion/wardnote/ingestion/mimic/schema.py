"""MIMIC-IV's tables, and the columns that are read from each."""

import msgspec


class Table(msgspec.Struct, frozen=True):
    name: str
    columns: tuple[str, ...]  # these identify the table, and must be there
    optional: tuple[str, ...] = ()
    needs: str = ""  # another table, without which this one cannot be understood
    in_thesis: bool = False

    @property
    def is_dictionary(self) -> bool:
        return "subject_id" not in self.columns


def _table(name: str, columns: str, optional: str = "", needs: str = "", in_thesis: bool = False) -> Table:
    return Table(name, tuple(columns.split()), tuple(optional.split()), needs, in_thesis)


_STAY = "subject_id hadm_id"
_VITALS = "temperature heartrate resprate o2sat sbp dbp"

TABLES = {
    table.name: table
    for table in (
        _table(
            "admissions",
            f"{_STAY} admittime dischtime deathtime admission_type discharge_location hospital_expire_flag",
            "admission_location insurance language marital_status race edregtime edouttime",
            "patients",
            True,
        ),
        _table("patients", "subject_id gender anchor_age anchor_year", "dod", in_thesis=True),
        _table("transfers", f"{_STAY} eventtype careunit intime outtime", in_thesis=True),
        _table("services", f"{_STAY} transfertime curr_service"),
        _table(
            "labevents",
            f"{_STAY} itemid charttime storetime value valuenum valueuom flag",
            "ref_range_lower ref_range_upper comments",
            "d_labitems",
            True,
        ),
        _table("d_labitems", "itemid label fluid category", in_thesis=True),
        _table(
            "microbiologyevents",
            f"{_STAY} micro_specimen_id chartdate charttime storetime spec_type_desc test_name org_name comments",
            "storedate ab_name interpretation",
            in_thesis=True,
        ),
        _table(
            "prescriptions",
            f"{_STAY} pharmacy_id starttime stoptime drug_type drug dose_val_rx dose_unit_rx route",
            "prod_strength",
            in_thesis=True,
        ),
        _table("pharmacy", f"{_STAY} pharmacy_id medication frequency", "disp_sched sliding_scale", in_thesis=True),
        _table("emar", f"{_STAY} emar_id pharmacy_id charttime medication event_txt", "storetime"),
        _table(
            "emar_detail",
            "subject_id emar_id dose_given dose_given_unit route",
            "infusion_rate infusion_rate_unit",
        ),
        _table("poe", f"{_STAY} poe_id ordertime order_type order_subtype transaction_type", in_thesis=True),
        _table("poe_detail", "subject_id poe_id field_name field_value", in_thesis=True),
        _table("procedures_icd", f"{_STAY} seq_num chartdate icd_code icd_version", "", "d_icd_procedures", True),
        _table("diagnoses_icd", f"{_STAY} seq_num icd_code icd_version", needs="d_icd_diagnoses"),
        _table("d_icd_diagnoses", "icd_code icd_version long_title"),
        _table("d_icd_procedures", "icd_code icd_version long_title", in_thesis=True),
        _table("drgcodes", f"{_STAY} drg_type drg_code description", in_thesis=True),
        _table("edstays", f"{_STAY} stay_id intime outtime arrival_transport", "gender", in_thesis=True),
        _table("triage", f"subject_id stay_id {_VITALS} chiefcomplaint", needs="edstays"),
        _table("vitalsign", f"subject_id stay_id charttime {_VITALS}", needs="edstays"),
        _table("diagnosis", "subject_id stay_id seq_num icd_code icd_version icd_title", needs="edstays"),
        _table("medrecon", "subject_id stay_id charttime name etcdescription", "", "edstays", True),
        _table("pyxis", "subject_id stay_id charttime name med_rn", needs="edstays"),
        _table("icustays", f"{_STAY} stay_id first_careunit intime outtime"),
        _table(
            "inputevents",
            f"{_STAY} starttime endtime itemid amount amountuom rate rateuom ordercomponenttypedescription",
            "ordercategoryname statusdescription",
            "d_items",
        ),
        _table(
            "procedureevents",
            f"{_STAY} stay_id starttime endtime itemid location locationcategory",
            "continueinnextdept statusdescription",
            "d_items",
        ),
        _table("d_items", "itemid label linksto category"),
        _table("discharge", f"{_STAY} note_id note_type charttime text", "storetime", in_thesis=True),
        _table("radiology", f"{_STAY} note_id note_type charttime text", "storetime", in_thesis=True),
    )
}

# Tables of MIMIC that add nothing to a discharge summary, or that repeat another.
UNUSED = {
    "caregiver", "chartevents", "d_hcpcs", "datetimeevents", "demo_subject_id", "discharge_detail",
    "discharge_target", "hcpcsevents", "ingredientevents", "omr", "outputevents", "provider", "radiology_detail",
}  # fmt: skip

# Without these, a draft's silence on results or medicines would mislead.
EXPECTED = {"labevents": "laboratory results", "microbiologyevents": "cultures", "prescriptions": "medication orders"}


def is_time(column: str) -> bool:
    return column.endswith(("time", "date")) or column == "dod"


def is_id(column: str) -> bool:
    return column in ("subject_id", "hadm_id", "stay_id", "itemid", "pharmacy_id")


def is_number(column: str) -> bool:
    return column in ("valuenum", "ref_range_lower", "ref_range_upper", "amount", "rate", "anchor_age", "anchor_year")
