from wardnote.core.writer import Message, Prompt

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def ask(text, max_tokens=12, **options):
    return Prompt((Message("user", text),), max_tokens, **options)


def save_adapter(model_folder, folder, *, strength, seed=0, target_modules="all-linear", **options):
    """A real peft adapter with random weights."""
    import peft
    import torch
    import transformers

    torch.manual_seed(seed)
    base = transformers.AutoModelForCausalLM.from_pretrained(model_folder, dtype=torch.float32)
    model = peft.get_peft_model(base, peft.LoraConfig(r=4, lora_alpha=8, target_modules=target_modules, **options))
    for name, weight in model.named_parameters():
        if "lora_B" in name:
            torch.nn.init.normal_(weight, std=strength)
    model.save_pretrained(folder, save_embedding_layers=False)
    return folder
