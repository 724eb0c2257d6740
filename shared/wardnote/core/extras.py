"""The optional packages, by the extra that installs them."""

import sys
from importlib.util import find_spec

EXTRAS = {
    "server": ("celery", "faststream", "kombu", "minio", "prometheus_client", "psycopg", "redis", "urllib3"),
    "training": ("accelerate", "bitsandbytes", "codecarbon", "matplotlib", "psutil"),
}


def is_installed(extra: str) -> bool:
    # Once imported, kombu has no spec to find.
    return all(sys.modules.get(module) or find_spec(module) for module in EXTRAS[extra])


def how_to_install(extra: str) -> str:
    return f"pip install 'wardnote[{extra}]'"


def extra_with(module: str) -> str | None:
    return next((extra for extra, modules in EXTRAS.items() if module.partition(".")[0] in modules), None)
