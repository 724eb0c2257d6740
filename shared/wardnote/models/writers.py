"""Opens the writer that the settings name. Engines are imported only when chosen."""

import os
import threading
from pathlib import Path

from wardnote.core.settings import Settings
from wardnote.core.settings.writers import WriterSettings
from wardnote.core.writer import Writer
from wardnote.models.hub import model_folder

SMALL_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
LARGE_MODEL = "Qwen/Qwen2.5-7B-Instruct"
_LARGE_MODEL_GIGABYTES = 20
_MOST_THREADS = 16  # past this, the products wait on memory

_opened: dict[str, Writer] = {}
_opening = threading.Lock()


def open_writer(settings: Settings) -> Writer | None:
    """None for `record`. The last writer opened is kept, so that a process loads its model once."""
    if settings.writer == "record":
        return None
    choice = [getattr(settings, name) for name in WriterSettings.model_fields]
    key = repr((choice, settings.cache, settings.tls_ca_file, hash(settings.writer_api_key)))
    with _opening:
        if key not in _opened:
            _opened.clear()
            writer = _open_local(settings) if settings.writer == "local" else _open_server(settings)
            writer.context_tokens = settings.context_tokens or writer.context_tokens
            _opened[key] = writer
        return _opened[key]


def prepare_models(settings: Settings, *, download: bool = True) -> list[str]:
    """Downloads and converts the `local` writer's model, or only checks that it is there."""
    if settings.writer != "local":
        return []
    folder = model_folder(local_model(settings), download=download)
    if _suits_cpu_engine(folder, settings) and download:
        from wardnote.models.cpu.conversion import converted

        converted(folder, settings.cache)
    return [local_model(settings)]


def local_model(settings: Settings) -> str:
    return settings.model or (LARGE_MODEL if gpu_gigabytes() >= _LARGE_MODEL_GIGABYTES else SMALL_MODEL)


def gpu_gigabytes() -> float:
    """0 without a CUDA device."""
    if not any(map(os.path.exists, ("/dev/nvidiactl", "/dev/dxg"))):  # spares the seconds that torch takes to import
        return 0
    import torch

    return float(torch.cuda.mem_get_info()[1] / 2**30) if torch.cuda.is_available() else 0


def _suits_cpu_engine(folder: Path, settings: Settings) -> bool:
    from wardnote.models.adapters import Adapter
    from wardnote.models.cpu.conversion import can_convert

    plain = [Adapter(path).is_plain_lora for path in settings.adapters.values()]
    return (
        settings.engine == "auto"
        and not settings.four_bit
        and not gpu_gigabytes()
        and can_convert(folder)
        and all(plain)
    )


def _open_local(settings: Settings) -> Writer:
    from wardnote.models.adapters import Adapter
    from wardnote.models.chat import ChatFormat

    adapters = {key: Adapter(path) for key, path in settings.adapters.items()}
    model = local_model(settings)
    folder = model_folder(model)
    chat = ChatFormat(folder)
    if _suits_cpu_engine(folder, settings):
        from wardnote.models.cpu.conversion import converted
        from wardnote.models.cpu.writer import CpuWriter

        threads = settings.writer_threads or min(_cores(), _MOST_THREADS)
        return CpuWriter(converted(folder, settings.cache), chat, model=model, adapters=adapters, threads=threads)

    from wardnote.models.transformers_writer import TransformersWriter, load_network

    network = load_network(folder, four_bit=settings.four_bit)
    batch = (
        settings.gpu_batch if gpu_gigabytes() else min(settings.gpu_batch, 4)
    )  # a CPU is killed, not told, when it runs out
    return TransformersWriter(network, chat, model=model, batch=batch, adapters=adapters)


def _open_server(settings: Settings) -> Writer:
    from wardnote.models.servers import OpenAiWriter, TgiWriter

    return (TgiWriter if settings.writer == "tgi" else OpenAiWriter)(settings)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
