"""How messages become a model's tokens. Writing and training share it, so an adapter sees what it was trained on."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from wardnote.core.errors import InputError
from wardnote.core.writer import Message
from wardnote.models.hub import read_json

# The shapes that chat models give their control tokens: <|im_end|>, </s>, <start_of_turn>, <<SYS>>, [INST].
_CONTROL_TOKEN = re.compile(r"<(?=[|｜]|/?[A-Za-z][\w▁]*>)|\[(?=/?(?:INST|SYSTEM_PROMPT|\w*TOOL\w*)\])")


def defuse(text: str) -> str:
    """Breaks up whatever a model could read as the end of a turn, so that a record's text stays text."""
    return _CONTROL_TOKEN.sub(r"\g<0> ", text)


def joined(messages: Sequence[Message]) -> str:
    """The prompt of a model that has no chat template."""
    return "\n\n".join(message.content for message in messages) + "\n"


def without_system_turn(messages: Sequence[Message]) -> list[Message]:
    """For templates that know only users and assistants."""
    if len(messages) < 2 or messages[0].role != "system":
        return list(messages)
    return [Message("user", f"{messages[0].content}\n\n{messages[1].content}"), *messages[2:]]


class ChatFormat:
    """Reads the model's files directly: importing transformers for them would add seconds to each start."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = _read_tokenizer(folder)
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        added = self._tokenizer.get_added_tokens_decoder().values()
        self._special = [token.content for token in added if token.special and len(token.content) > 1]

        config = read_json(folder / "special_tokens_map.json") | read_json(folder / "tokenizer_config.json")
        self._named = {
            name: token["content"] if isinstance(token, dict) else token
            for name in ("bos_token", "eos_token", "unk_token", "pad_token")
            if (token := config.get(name))
        }
        file = folder / "chat_template.jinja"
        source = file.read_text(encoding="utf-8") if file.is_file() else config.get("chat_template")
        if isinstance(source, list):
            source = {entry["name"]: entry["template"] for entry in source}.get("default")
        jinja = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        self._template = jinja.from_string(re.sub(r"{%-? *(end)?generation *-?%}", "", source)) if source else None

        ends = (read_json(folder / "config.json") | read_json(folder / "generation_config.json")).get("eos_token_id")
        ends = [
            *(ends if isinstance(ends, list) else [ends]),
            self._tokenizer.token_to_id(self._named.get("eos_token", "")),
        ]
        self.end_tokens: frozenset[int] = frozenset(token for token in ends if token is not None)

    def encode(self, messages: Sequence[Message]) -> list[int]:
        """The tokens of a conversation, up to where the model's answer starts."""
        messages = [Message(message.role, self._as_text(message.content)) for message in messages]
        if self._template is None:
            return list(self._tokenizer.encode(joined(messages)).ids)
        for form in (messages, without_system_turn(messages)):
            turns = [{"role": message.role, "content": message.content} for message in form]
            try:
                text = self._template.render(
                    messages=turns,
                    add_generation_prompt=True,
                    enable_thinking=False,
                    raise_exception=_refuse,
                    **self._named,
                )
            except TemplateError:
                continue
            return list(self._tokenizer.encode(text, add_special_tokens=False).ids)
        raise InputError("the model's chat template refuses this conversation")

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens)))

    def count_tokens(self, text: str) -> int:
        return len(self._tokenizer.encode(self._as_text(text), add_special_tokens=False))

    def _as_text(self, content: str) -> str:
        for token in self._special:
            content = content.replace(token, f"{token[0]} {token[1:]}")
        return content


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)


def _read_tokenizer(folder: Path) -> Any:
    try:
        if (folder / "tokenizer.json").is_file():
            return Tokenizer.from_file(str(folder / "tokenizer.json"))
        from transformers import AutoTokenizer

        return AutoTokenizer.from_pretrained(folder).backend_tokenizer
    except Exception as error:  # the tokenizers library raises nothing narrower
        raise InputError(f"{folder}: cannot read the model's tokenizer: {error}") from None
