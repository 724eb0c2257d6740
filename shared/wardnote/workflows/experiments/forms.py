"""The form in which a model is served. A score holds for that form only."""

from pathlib import Path

from wardnote.core.settings import Settings
from wardnote.models.cpu.writer import CpuWriter
from wardnote.models.hub import fingerprint, model_folder
from wardnote.models.writers import gpu_gigabytes, local_model, open_writer

_CPU_BATCH = 8


def served_form(settings: Settings) -> str:
    if settings.writer != "local":
        return f"as the {settings.writer} server holds it"
    if isinstance(open_writer(settings), CpuWriter):
        weights = "8-bit weights on the CPU engine"
    else:
        device = "GPU" if gpu_gigabytes() else "CPU"
        weights = f"{'4-bit NF4 weights' if settings.four_bit else 'weights as stored'} on the {device}"
    return f"{local_model(settings)}, {weights}{', adapter not merged' if settings.adapters else ''}"


def identity(settings: Settings) -> object:
    """What decides a writer's answer, the files of a local model and its adapters included."""
    names = {"writer", "writer_url", "writer_chat", "context_tokens", "getalp_max_tokens", "getalp_answer_tokens"}
    values = settings.model_dump(mode="json", include=names)
    if settings.writer != "local":
        return values, settings.model, settings.adapters
    form = served_form(settings)  # first, since opening the writer names a missing adapter clearly
    folders = [model_folder(local_model(settings)), *(Path(path).expanduser() for path in settings.adapters.values())]
    return values, form, list(map(fingerprint, folders))


def batch_size(settings: Settings) -> int:
    """Enough stays to keep a GPU or a server busy. On a CPU, few, since an interruption loses a batch."""
    return _CPU_BATCH if settings.writer == "local" and not gpu_gigabytes() else settings.gpu_batch
