"""The `local` writer on transformers: for GPUs, for 4-bit bases, and for models that the CPU engine cannot read."""

import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import torch
import transformers

from wardnote.core.errors import InputError, WardnoteError
from wardnote.core.loops import has_loop
from wardnote.core.writer import Completion, Prompt
from wardnote.models.adapters import Adapter, chosen, misfit
from wardnote.models.answers import LOOP_CHECK_INTERVAL, answer_limit, completion
from wardnote.models.chat import ChatFormat
from wardnote.models.precision import has_bfloat16
from wardnote.models.quantisation import load_bitsandbytes


def load_network(folder: Path, *, four_bit: bool) -> Any:
    load_bitsandbytes()
    transformers.logging.disable_progress_bar()
    device = "cuda" if torch.cuda.is_available() else "cpu"
    # Without bfloat16, a 4-bit base leaves room for float32.
    dtype = torch.float16 if device == "cuda" and not four_bit else torch.float32
    if device == "cuda" and has_bfloat16(torch.device(device)):
        dtype = torch.bfloat16
    options: dict[str, Any] = {"dtype": dtype, "device_map": device}
    if four_bit:
        options["quantization_config"] = transformers.BitsAndBytesConfig(
            load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_use_double_quant=True, bnb_4bit_compute_dtype=dtype
        )
    try:
        network = transformers.AutoModelForCausalLM.from_pretrained(folder, trust_remote_code=False, **options)
    except torch.OutOfMemoryError:
        raise InputError(f"{folder}: too large for this GPU; set four_bit, or choose a smaller model") from None
    except (OSError, ValueError, ImportError) as error:
        raise InputError(f"{folder}: cannot load it as a language model: {str(error).splitlines()[0]}") from None
    for layer in network.modules():
        # On a CPU with bfloat16, bitsandbytes repacks a 4-bit layer, and fails on one that its blocks do not divide.
        if hasattr(layer, "support_avx512bf16_for_cpu") and (layer.in_features % 64 or layer.out_features % 32):
            layer.support_avx512bf16_for_cpu = False
    return network


class TransformersWriter:
    name = "local"

    def __init__(
        self, network: Any, chat: ChatFormat, *, model: str, batch: int, adapters: Mapping[str, Adapter] | None = None
    ) -> None:
        self.model, self.batch = model, batch
        self.context_tokens: int = getattr(network.config.get_text_config(), "max_position_embeddings", 4096)
        network.generation_config = transformers.GenerationConfig()  # the model's own may ask for sampling or penalties
        self._network, self._chat = network, chat
        self._adapters = {key: self._attach(adapter) for key, adapter in (adapters or {}).items()}
        self._network.eval()
        self._lock = threading.Lock()

    def count_tokens(self, text: str) -> int:
        return self._chat.count_tokens(text)

    def write(self, prompts: Sequence[Prompt]) -> list[Completion]:
        tokens = [self._chat.encode(prompt.messages) for prompt in prompts]
        alike = defaultdict(list)
        # By length, so that little of a batch is padding, and a batch too large for memory shows at once.
        for index in sorted(range(len(prompts)), key=lambda index: -len(tokens[index])):
            prompt = prompts[index]
            alike[prompt.adapter, prompt.repetition_penalty, prompt.no_repeat_ngram].append(index)

        done: dict[int, Completion] = {}
        with self._lock:
            for waiting in alike.values():
                while waiting:
                    batch = waiting[: self.batch]
                    try:
                        results = self._generate([prompts[i] for i in batch], [tokens[i] for i in batch])
                    except torch.OutOfMemoryError:
                        if len(batch) == 1:
                            raise WardnoteError("the GPU has too little memory for one prompt; set four_bit") from None
                        self.batch = len(batch) // 2
                        continue
                    done.update(zip(batch, results, strict=True))
                    del waiting[: len(batch)]
        return [done[index] for index in range(len(prompts))]

    def _generate(self, prompts: list[Prompt], rows: list[list[int]]) -> list[Completion]:
        limits = [answer_limit(p, len(row), self.context_tokens) for p, row in zip(prompts, rows, strict=True)]
        width = max(map(len, rows))
        # Padded with a token that the row holds anyway, since the penalties do not look at the mask.
        padded = [row[:1] * (width - len(row)) + row for row in rows]
        mask = [[0] * (width - len(row)) + [1] * len(row) for row in rows]
        lengths: dict[int, int] = {}

        def stop(sequences: torch.Tensor, _scores: object, **_: object) -> torch.Tensor:
            generated = sequences.shape[1] - width
            for row, token in enumerate(sequences[:, -1].tolist()):
                check = prompts[row].stop_on_loop and generated % LOOP_CHECK_INTERVAL == 0
                if row not in lengths and (
                    token in self._chat.end_tokens
                    or generated >= limits[row]
                    or (check and has_loop(self._chat.decode(sequences[row, width:].tolist())))
                ):
                    lengths[row] = generated
            return torch.tensor([row in lengths for row in range(len(rows))], device=sequences.device)

        with torch.inference_mode(), self._using(prompts[0].adapter):
            output = self._network.generate(
                input_ids=torch.tensor(padded, device=self._network.device),
                attention_mask=torch.tensor(mask, device=self._network.device),
                max_new_tokens=max(limits),
                do_sample=False,
                eos_token_id=sorted(self._chat.end_tokens) or None,
                pad_token_id=rows[0][0],
                repetition_penalty=prompts[0].repetition_penalty,
                no_repeat_ngram_size=prompts[0].no_repeat_ngram,
                stopping_criteria=transformers.StoppingCriteriaList([stop]),
            )
        results = []
        for row, prompt in enumerate(prompts):
            answer = output[row, width:].tolist()[: lengths.get(row)]
            ended = answer[-1] in self._chat.end_tokens
            text = self._chat.decode(answer[: len(answer) - ended])
            results.append(
                completion(prompt, text, ended=ended, prompt_tokens=len(rows[row]), generated_tokens=len(answer))
            )
        return results

    def _attach(self, adapter: Adapter) -> str:
        import peft

        name = f"adapter{len(getattr(self._network, 'peft_config', ()))}"
        try:
            if not isinstance(self._network, peft.PeftModel):
                config = peft.PeftConfig.from_pretrained(adapter.folder)
                config.base_model_name_or_path = self._network.name_or_path
                self._network = peft.get_peft_model(self._network, config, name)
            # peft only warns of weights that found no place, and then answers as the base model.
            if self._network.load_adapter(str(adapter.folder), name).unexpected_keys:
                raise misfit(adapter.folder)
        except (RuntimeError, ValueError):
            raise misfit(adapter.folder) from None
        return name

    def _using(self, key: str | None) -> AbstractContextManager[object]:
        if key is not None:
            name = chosen(self._adapters, key)
            self._network.set_adapter(name)
        return self._network.disable_adapter() if key is None and self._adapters else nullcontext()
