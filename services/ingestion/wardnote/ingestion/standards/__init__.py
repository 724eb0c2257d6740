"""What the FHIR and HL7 v2 readers share."""
