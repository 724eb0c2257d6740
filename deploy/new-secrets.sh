#!/bin/sh
# Writes new secrets to a file (default .env), for compose or for `kubectl create secret --from-env-file`.
set -eu
umask 077
set -C # never replace one: without its encryption key, what is stored cannot be read

hex() { od -An -N32 -tx1 /dev/urandom | tr -d ' \n'; }

cat > "${1:-.env}" <<END
REDIS_PASSWORD=$(hex)
MINIO_ROOT_PASSWORD=$(hex)
MINIO_KMS_SECRET_KEY=wardnote:$(head -c 32 /dev/urandom | base64)
WARDNOTE_EVENT_TOKEN=$(hex)
WARDNOTE_METRICS_TOKEN=$(hex)
WARDNOTE_WEBHOOK_SECRET=$(hex)
END
