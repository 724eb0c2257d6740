"""A note as plain text, FHIR and HL7 v2."""
