"""The elements of FHIR R4 resources that a draft can use. All others are passed over undecoded."""

from typing import Any

import msgspec
from msgspec import Raw

from wardnote.core.export_marker import FHIR_IDENTIFIER_SYSTEM
from wardnote.ingestion.fhir.datatypes import (
    NO_CONCEPT,
    NO_META,
    NO_PERIOD,
    NO_QUANTITY,
    NO_REFERENCE,
    Annotation,
    Attachment,
    Coding,
    Concept,
    Element,
    Identifier,
    Meta,
    Period,
    Quantity,
    Range,
    Ratio,
    Reference,
)


class Resource(msgspec.Struct, rename="camel", gc=False):
    id: str = ""
    meta: Meta = NO_META
    status: str = ""
    contained: tuple[Raw, ...] = ()
    encounter: Reference = NO_REFERENCE
    # Set after decoding. No element of FHIR has such a name.
    file: str = msgspec.field(default="", name=" file")
    source: str = msgspec.field(default="", name=" source")
    names: tuple[str, ...] = msgspec.field(default=(), name=" names")
    outdated: bool = msgspec.field(default=False, name=" outdated")

    def encounters(self) -> tuple[Reference, ...]:
        return (self.encounter,)


class Identified(Resource):
    identifier: tuple[Identifier, ...] | Identifier = ()

    @property
    def identifiers(self) -> tuple[Identifier, ...]:
        return (self.identifier,) if isinstance(self.identifier, Identifier) else self.identifier

    @property
    def is_our_export(self) -> bool:
        return self.meta.marks_our_export or any(own.system == FHIR_IDENTIFIER_SYSTEM for own in self.identifiers)


class HumanName(Element, frozen=True):
    use: str = ""
    text: str = ""
    family: str = ""
    given: tuple[str, ...] = ()


class Practitioner(Identified):
    name: tuple[HumanName, ...] = ()

    @property
    def full_name(self) -> str:
        name = min(self.name, key=lambda name: name.use not in ("official", "usual"), default=HumanName())
        return name.text or " ".join((*name.given, name.family)).strip()


class Communication(Element, frozen=True):
    language: Concept = NO_CONCEPT
    preferred: bool = False


class PatientLink(Element, frozen=True):
    other: Reference = NO_REFERENCE
    type: str = ""


class Patient(Practitioner):
    gender: str = ""
    birth_date: str = ""
    deceased_date_time: str = ""
    deceased_boolean: bool = False
    communication: tuple[Communication, ...] = ()
    link: tuple[PatientLink, ...] = ()


class Location(Identified):
    name: str = ""
    type: tuple[Concept, ...] = ()
    physical_type: Concept = NO_CONCEPT
    part_of: Reference = NO_REFERENCE


class Placement(Element, frozen=True):
    location: Reference = NO_REFERENCE
    status: str = ""
    period: Period = NO_PERIOD


class Hospitalization(Element, frozen=True):
    admit_source: Concept = NO_CONCEPT
    discharge_disposition: Concept = NO_CONCEPT


class ClassPeriod(Element, frozen=True):
    class_: Coding = msgspec.field(default=Coding(), name="class")
    period: Period = NO_PERIOD


class Participant(Element, frozen=True):
    type: tuple[Concept, ...] = ()
    individual: Reference = NO_REFERENCE
    actor: Reference = NO_REFERENCE


class Diagnosis(Element, frozen=True):
    condition: Reference = NO_REFERENCE
    use: Concept = NO_CONCEPT
    rank: int | None = None


class Encounter(Identified):
    subject: Reference = NO_REFERENCE
    class_: Coding = msgspec.field(default=Coding(), name="class")
    class_history: tuple[ClassPeriod, ...] = ()
    type: tuple[Concept, ...] = ()
    service_type: Concept = NO_CONCEPT
    priority: Concept = NO_CONCEPT
    participant: tuple[Participant, ...] = ()
    period: Period = NO_PERIOD
    reason_code: tuple[Concept, ...] = ()
    reason_reference: tuple[Reference, ...] = ()
    diagnosis: tuple[Diagnosis, ...] = ()
    hospitalization: Hospitalization = Hospitalization()
    location: tuple[Placement, ...] = ()
    part_of: Reference = NO_REFERENCE


class Condition(Resource):
    code: Concept = NO_CONCEPT
    category: tuple[Concept, ...] = ()
    clinical_status: Concept = NO_CONCEPT
    verification_status: Concept = NO_CONCEPT
    onset_date_time: str = ""
    onset_period: Period = NO_PERIOD
    abatement_date_time: str = ""
    recorded_date: str = ""


class Timed(Resource):
    effective_date_time: str = ""
    effective_instant: str = ""
    effective_period: Period = NO_PERIOD
    issued: str = ""

    @property
    def effective(self) -> str:
        return (
            self.effective_date_time
            or self.effective_period.start
            or self.effective_instant
            or self.effective_period.end
        )


class Valued(Timed):
    """An Observation, or one of its components."""

    code: Concept = NO_CONCEPT
    value_quantity: Quantity | None = None
    value_codeable_concept: Concept = NO_CONCEPT
    value_string: str = ""
    value_boolean: bool | None = None
    value_integer: int | None = None
    value_range: Range | None = None
    value_ratio: Ratio | None = None
    value_date_time: str = ""
    interpretation: tuple[Concept, ...] = ()
    reference_range: tuple[Range, ...] = ()


class Observation(Valued):
    category: tuple[Concept, ...] = ()
    note: tuple[Annotation, ...] = ()
    specimen: Reference = NO_REFERENCE
    has_member: tuple[Reference, ...] = ()
    derived_from: tuple[Reference, ...] = ()
    component: tuple[Valued, ...] = ()
    identity: tuple[str, str, str] | None = msgspec.field(default=None, name=" identity")  # once worked out


class DiagnosticReport(Timed):
    code: Concept = NO_CONCEPT
    category: tuple[Concept, ...] = ()
    specimen: tuple[Reference, ...] = ()
    result: tuple[Reference, ...] = ()
    conclusion: str = ""
    conclusion_code: tuple[Concept, ...] = ()
    presented_form: tuple[Attachment, ...] = ()


class Collection(Element, frozen=True):
    collected_date_time: str = ""


class Specimen(Resource):
    type: Concept = NO_CONCEPT
    collection: Collection = Collection()


class Procedure(Resource):
    code: Concept = NO_CONCEPT
    category: Concept = NO_CONCEPT
    body_site: tuple[Concept, ...] = ()
    performed_date_time: str = ""
    performed_period: Period = NO_PERIOD


class Ingredient(Element, frozen=True):
    item_codeable_concept: Concept = NO_CONCEPT
    item_reference: Reference = NO_REFERENCE
    is_active: bool = True


class Medication(Identified):
    code: Concept = NO_CONCEPT
    ingredient: tuple[Ingredient, ...] = ()
    drug: tuple[str, str] | None = msgspec.field(default=None, name=" drug")  # its name and code, once worked out


class Repeat(Element, frozen=True):
    bounds_period: Period = NO_PERIOD
    bounds_duration: Quantity = NO_QUANTITY
    count: int | None = None
    frequency: int | None = None
    frequency_max: int | None = None
    period: float | None = None
    period_max: float | None = None
    period_unit: str = ""
    day_of_week: tuple[str, ...] = ()
    when: tuple[str, ...] = ()


class Timing(Element, frozen=True):
    code: Concept = NO_CONCEPT
    repeat: Repeat = Repeat()


class DoseAndRate(Element, frozen=True):
    dose_quantity: Quantity = NO_QUANTITY
    dose_range: Range | None = None
    rate_quantity: Quantity = NO_QUANTITY


class Dosage(Element, frozen=True):
    text: str = ""
    patient_instruction: str = ""
    additional_instruction: tuple[Concept, ...] = ()
    timing: Timing | None = None
    as_needed_boolean: bool = False
    as_needed_codeable_concept: Concept | None = None
    route: Concept = NO_CONCEPT
    dose_and_rate: tuple[DoseAndRate, ...] = ()


class AboutMedication(Timed):
    medication_codeable_concept: Concept = NO_CONCEPT
    medication_reference: Reference = NO_REFERENCE
    encounter: Reference = msgspec.field(default=NO_REFERENCE, name="context")


class DispenseRequest(Element, frozen=True):
    validity_period: Period = NO_PERIOD


class MedicationRequest(AboutMedication):
    encounter: Reference = msgspec.field(default=NO_REFERENCE, name="encounter")
    intent: str = ""
    category: tuple[Concept, ...] = ()
    do_not_perform: bool = False
    reported_boolean: bool = False
    authored_on: str = ""
    dosage_instruction: tuple[Dosage, ...] = ()
    dispense_request: DispenseRequest = DispenseRequest()
    prior_prescription: Reference = NO_REFERENCE


class GivenDose(Element, frozen=True):
    route: Concept = NO_CONCEPT
    method: Concept = NO_CONCEPT
    dose: Quantity = NO_QUANTITY
    rate_quantity: Quantity = NO_QUANTITY


class MedicationAdministration(AboutMedication):
    category: Concept = NO_CONCEPT
    request: Reference = NO_REFERENCE
    dosage: GivenDose = GivenDose()


class MedicationDispense(AboutMedication):
    when_handed_over: str = ""
    authorizing_prescription: tuple[Reference, ...] = ()
    dosage_instruction: tuple[Dosage, ...] = ()


class MedicationStatement(AboutMedication):
    category: Concept = NO_CONCEPT
    date_asserted: str = ""
    dosage: tuple[Dosage, ...] = ()


class Reaction(Element, frozen=True):
    substance: Concept = NO_CONCEPT
    manifestation: tuple[Concept, ...] = ()


class AllergyIntolerance(Resource):
    code: Concept = NO_CONCEPT
    clinical_status: Concept = NO_CONCEPT
    verification_status: Concept = NO_CONCEPT
    recorded_date: str = ""
    reaction: tuple[Reaction, ...] = ()


class ServiceRequest(Resource):
    intent: str = ""
    code: Concept = NO_CONCEPT
    category: tuple[Concept, ...] = ()
    order_detail: tuple[Concept, ...] = ()
    do_not_perform: bool = False
    authored_on: str = ""
    occurrence_date_time: str = ""


class Appointment(Resource):
    description: str = ""
    service_type: tuple[Concept, ...] = ()
    specialty: tuple[Concept, ...] = ()
    appointment_type: Concept = NO_CONCEPT
    start: str = ""
    created: str = ""


class Content(Element, frozen=True):
    attachment: Attachment = Attachment()


class Relation(Element, frozen=True):
    code: str = ""
    target: Reference = NO_REFERENCE
    target_reference: Reference = NO_REFERENCE


class DocumentContext(Element, frozen=True):
    encounter: tuple[Reference, ...] = ()
    period: Period = NO_PERIOD


class Document(Identified):
    type: Concept = NO_CONCEPT
    date: str = ""
    relates_to: tuple[Relation, ...] = ()


class DocumentReference(Document):
    doc_status: str = ""
    description: str = ""
    content: tuple[Content, ...] = ()
    context: DocumentContext = DocumentContext()

    def encounters(self) -> tuple[Reference, ...]:
        return self.context.encounter or (NO_REFERENCE,)


class Narrative(Element, frozen=True):
    div: str = ""


class Section(Element, frozen=True):
    title: str = ""
    text: Narrative = Narrative()
    section: "tuple[Section, ...]" = ()


class Composition(Document):
    title: str = ""
    section: tuple[Section, ...] = ()


class Binary(Resource):
    content_type: str = ""
    data: str = ""


_READ: tuple[type[Resource], ...] = (
    Patient, Encounter, Condition, Observation, DiagnosticReport, Specimen, Procedure, Medication, MedicationRequest,
    MedicationAdministration, MedicationDispense, MedicationStatement, AllergyIntolerance, ServiceRequest, Appointment,
    DocumentReference, Composition, Binary, Location, Practitioner,
)  # fmt: skip
DECODERS: dict[str, msgspec.json.Decoder[Any]] = {
    kind.__name__: msgspec.json.Decoder(kind, strict=False) for kind in _READ
}
