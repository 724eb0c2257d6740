"""FHIR R4: bundles, bulk exports and live servers, turned into logs."""
