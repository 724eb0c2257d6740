apiVersion: v1
kind: ConfigMap
metadata: {name: wardnote}
data:
  WARDNOTE_S3_URL: http://minio:9000
  WARDNOTE_S3_ACCESS_KEY: wardnote
  WARDNOTE_HTTP_HOST: 0.0.0.0
  WARDNOTE_WORKER_PORT: "8081"
  WARDNOTE_MLLP_HOST: 0.0.0.0
  # Replace with the address of your interface engine. Until then, no other machine may send HL7.
  WARDNOTE_MLLP_ALLOW: '["127.0.0.1/32"]'
  # WARDNOTE_SOURCES: '{"ehr": ["https://fhir.example.org/r4"]}'
  # WARDNOTE_PUBLIC_URL: https://wardnote.example.org
