"""The writers `openai` (vLLM, llama.cpp) and `tgi`: a model on a server in the hospital."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import PurePath
from typing import Any

from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.loops import has_loop
from wardnote.core.settings import Settings
from wardnote.core.writer import Completion, Message, Prompt
from wardnote.models.adapters import chosen
from wardnote.models.answers import LOOP_CHECK_INTERVAL, completion
from wardnote.models.chat import defuse, joined
from wardnote.models.server_connection import Connection

_ASSUMED_CONTEXT = 4096
_PROBES = (
    "Write the hospital course of a patient who was admitted with pneumonia and went home after three days.",
    "Write discharge instructions for a patient who had an appendectomy.",
    "Summarise: chest pain for two hours, troponin raised, one stent placed, aspirin started.",
)


class ServerWriter(ABC):
    name: str
    model: str
    context_tokens: int

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._connection = Connection(settings)
        self._learn_server()
        for key in settings.adapters:
            self._prove_adapter(key)

    @abstractmethod
    def _learn_server(self) -> None:
        """Sets the model and its context from what the server says."""

    @abstractmethod
    def _options(self, adapter: str | None, penalty: float) -> dict[str, Any]:
        """How this kind of server is told the model, the adapter and the repetition penalty."""

    @abstractmethod
    def _tokenize(self, text: str) -> int | None: ...

    def count_tokens(self, text: str) -> int:
        counted = self._tokenize(text) if text else 0
        return (
            len(text.encode()) // 2 + 1 if counted is None else counted
        )  # a high guess, where the server cannot count

    def write(self, prompts: Sequence[Prompt]) -> list[Completion]:
        # Prompts that open alike are sent together, so that the server's cache holds their prefix.
        order = sorted(range(len(prompts)), key=lambda index: [m.content for m in prompts[index].messages[:-1]])
        with ThreadPoolExecutor(self._settings.writer_concurrency) as pool:
            # An error cancels the requests that have not started.
            answers = dict(zip(order, pool.map(lambda index: self._complete(prompts[index]), order), strict=True))
        return [answers[index] for index in range(len(prompts))]

    def _complete(self, prompt: Prompt) -> Completion:
        if prompt.no_repeat_ngram:
            raise InputError(f"the {self.name} writer cannot forbid repeated n-grams; use the local writer")
        adapter = None if prompt.adapter is None else chosen(self._settings.adapters, prompt.adapter)
        body = self._options(adapter, prompt.repetition_penalty) | {
            "max_tokens": prompt.max_tokens,
            "temperature": 0,
            "stream": True,
        }
        messages = [Message(message.role, defuse(message.content)) for message in prompt.messages]
        if self._settings.writer_chat:
            turns = [{"role": message.role, "content": message.content} for message in messages]
            path, body = "/v1/chat/completions", body | {"messages": turns, "stream_options": {"include_usage": True}}
        else:
            path, body = "/v1/completions", body | {"prompt": joined(messages)}
        return self._connection.stream(path, body, partial(self._read, prompt))

    def _read(self, prompt: Prompt, events: Iterator[Any]) -> Completion:
        text, pieces, reason = "", 0, None
        usage: dict[str, int] = {}
        for event in events:
            usage = event.get("usage") or usage
            for choice in event["choices"][:1]:
                text += choice.get("text") or (choice.get("delta") or choice.get("message") or {}).get("content") or ""
                pieces += 1
                reason = choice.get("finish_reason") or reason
            if prompt.stop_on_loop and pieces % LOOP_CHECK_INTERVAL == 0 and has_loop(text):
                reason = "loop"
                break
        if reason is None:
            raise UnavailableError("the model server broke off an answer")
        return completion(
            prompt,
            text,
            ended=reason in ("stop", "eos_token", "stop_sequence"),
            prompt_tokens=usage.get("prompt_tokens") or self.count_tokens(joined(prompt.messages)),
            generated_tokens=usage.get("completion_tokens") or pieces,
        )

    def _prove_adapter(self, key: str) -> None:
        """Servers answer as the base model when they lack an adapter, so only a different answer is proof."""
        for probe in _PROBES:
            base, adapted, base_again = (
                self._complete(Prompt((Message("user", probe),), 40, adapter=adapter, stop_on_loop=False)).text
                for adapter in (None, key, None)
            )
            if base == base_again != adapted:
                return
        raise InputError(
            f"the adapter {self._settings.adapters[key]!r} does not change the server's answers: "
            "check its name, and that the server loaded it"
        )

    def _served(self, names: list[str]) -> str:
        """A server with one model ignores the name in a request, and a draft must not name a model that did not run."""
        wanted = self._settings.model
        if wanted is None and len(names) != 1:
            raise InputError(f"set the model; the server lists: {', '.join(names) or 'none'}")
        if wanted is not None and names and wanted not in names:
            raise InputError(f"the server does not serve {wanted}; it lists: {', '.join(names)}")
        return wanted or names[0]


class OpenAiWriter(ServerWriter):
    name = "openai"

    def _learn_server(self) -> None:
        ask = self._connection.ask
        models = ask("/v1/models", None, lambda answer: {entry["id"]: entry for entry in answer["data"]}) or {}
        adapters = self._settings.adapters.values()
        self.model = self._served([name for name in models if not models[name].get("parent") and name not in adapters])
        # These two routes are llama.cpp's, which picks adapters by number and not by `model`.
        self._loaded = ask("/lora-adapters", None, lambda answer: {entry["id"]: entry["path"] for entry in answer})
        slot = ask("/props", None, lambda answer: answer["default_generation_settings"]["n_ctx"])
        self.context_tokens = models.get(self.model, {}).get("max_model_len") or slot or _ASSUMED_CONTEXT

    def _options(self, adapter: str | None, penalty: float) -> dict[str, Any]:
        if self._loaded is None:
            return {"model": adapter or self.model} | ({"repetition_penalty": penalty} if penalty != 1 else {})
        named = [
            number
            for number, path in self._loaded.items()
            if adapter in (path, PurePath(path).name, PurePath(path).stem)
        ]
        if adapter is not None and len(named) != 1:
            loaded = ", ".join(self._loaded.values()) or "none"
            raise InputError(f"the adapter {adapter!r} must name one of those that the server loaded: {loaded}")
        # Every scale is sent, since the server applies all of its adapters to a request that names none.
        scales = [{"id": number, "scale": float(number in named)} for number in self._loaded]
        return {"model": self.model, "lora": scales, "repeat_penalty": penalty}

    def _tokenize(self, text: str) -> int | None:
        body = {"model": self.model, "prompt": text} if self._loaded is None else {"content": text}
        return self._connection.ask("/tokenize", body, lambda answer: len(answer["tokens"]))


class TgiWriter(ServerWriter):
    name = "tgi"

    def _learn_server(self) -> None:
        info = self._connection.ask("/info", None, lambda answer: (answer["model_id"], answer["max_input_tokens"]))
        if info is None:
            raise InputError("writer_url is not a TGI server: it has no /info")
        self.model, self.context_tokens = self._served([info[0]]), info[1]

    def _options(self, adapter: str | None, penalty: float) -> dict[str, Any]:
        options: dict[str, Any] = {"model": adapter or "tgi"}  # any other name is taken for an adapter's
        if penalty == 1:
            return options
        # The chat route has no repetition_penalty; it takes presence_penalty + 2 for one.
        return options | (
            {"presence_penalty": penalty - 2} if self._settings.writer_chat else {"repetition_penalty": penalty}
        )

    def _tokenize(self, text: str) -> int | None:
        return self._connection.ask("/tokenize", {"inputs": text}, len)
