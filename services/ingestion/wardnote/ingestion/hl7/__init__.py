"""HL7 version 2: messages from files or an MLLP feed, turned into logs."""
