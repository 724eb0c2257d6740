# From the repository's root: docker build -f deploy/Dockerfile --target light|models|minio .

FROM python:3.11-slim AS wheel
COPY pyproject.toml constraints.txt README.md LICENSE NOTICE.md deploy/light_requirements.py /source/
COPY shared /source/shared
COPY services /source/services
COPY examples /source/examples
RUN pip wheel --no-cache-dir --no-deps --wheel-dir /wheel /source \
    && cp /source/constraints.txt /wheel && python /source/light_requirements.py /source/pyproject.toml > /wheel/light.txt

FROM python:3.11-slim AS base
RUN useradd --uid 10001 --create-home wardnote && install -d -o wardnote -m 700 /data /cache
ENV WARDNOTE_HOME=/data XDG_CACHE_HOME=/cache PYTHONUNBUFFERED=1
ENTRYPOINT ["wardnote"]

# Ingestion, source-document, review and the HL7 listener; generation too, when a server holds the model.
FROM base AS light
RUN --mount=from=wheel,source=/wheel,target=/wheel \
    pip install --no-cache-dir --constraint /wheel/constraints.txt --requirement /wheel/light.txt \
    && pip install --no-cache-dir --no-deps /wheel/*.whl
USER 10001

# Span-tagging, generation and scoring. On Linux, torch brings its own CUDA libraries.
FROM base AS models
RUN --mount=from=wheel,source=/wheel,target=/wheel \
    pip install --no-cache-dir --constraint /wheel/constraints.txt "$(ls /wheel/*.whl)[server]"
USER 10001

# MinIO's own image is no longer published. This is the build that the tests run on.
FROM mambaorg/micromamba:2 AS minio
RUN micromamba install --yes --name base --override-channels -c conda-forge minio-server=2025.01.20.14.49.07 curl \
    && micromamba clean --all --yes
USER root
RUN install -d -o 10001 -m 700 /data
ENV PATH=/opt/conda/bin:$PATH HOME=/tmp
USER 10001
ENTRYPOINT ["minio"]
