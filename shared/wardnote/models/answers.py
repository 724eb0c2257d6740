"""What every writer does alike: it refuses a prompt that cannot fit, watches for loops, and reports how it ended."""

from wardnote.core.errors import InputError
from wardnote.core.loops import loop_start
from wardnote.core.writer import Completion, Prompt

LOOP_CHECK_INTERVAL = 16  # tokens


def answer_limit(prompt: Prompt, prompt_tokens: int, context_tokens: int) -> int:
    if prompt_tokens >= context_tokens:
        raise InputError(f"a prompt has {prompt_tokens} tokens, and the model reads {context_tokens}")
    return min(prompt.max_tokens, context_tokens - prompt_tokens)


def completion(prompt: Prompt, text: str, *, ended: bool, prompt_tokens: int, generated_tokens: int) -> Completion:
    """A loop is cut back to its first round, and counts as unfinished."""
    cut = loop_start(text) if prompt.stop_on_loop else None
    return Completion(text[:cut].strip(), ended and cut is None, prompt_tokens, generated_tokens)
