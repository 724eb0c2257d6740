"""The thesis's Prompt Assembler: a system message, the source document and the instructions."""

from pathlib import Path

import msgspec

from wardnote.core.data import load_table
from wardnote.core.draft import SectionName
from wardnote.core.errors import InputError
from wardnote.core.writer import Message

_SOURCE = "{source}"


class Template(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    system: str
    context: str
    instructions: str

    def __post_init__(self) -> None:
        if self.context.count(_SOURCE) != 1:
            raise ValueError(f"context must hold {_SOURCE} once")

    def messages(self, source: str) -> tuple[Message, ...]:
        # One user turn, since Mistral's and Gemma's chat formats have no system role.
        parts = (self.system, self.context.replace(_SOURCE, source), self.instructions)
        return (Message("user", "\n\n".join(filter(None, parts))),)


Templates = dict[SectionName, Template]


def load_templates(replacement: Path | None) -> Templates:
    """The built-in prompts, less those that the hospital's own file replaces."""
    templates = load_table("wardnote.generation", "getalp_prompts", Templates)
    if replacement is None:
        return templates
    try:
        return templates | msgspec.yaml.decode(replacement.read_bytes(), type=Templates)
    except (OSError, msgspec.DecodeError) as error:
        raise InputError(f"{replacement}: cannot read the prompts: {error}") from None
