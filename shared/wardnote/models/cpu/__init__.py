"""The tuned CPU engine: Llama-shaped models with integer weights and activations, on ONNX Runtime's kernels."""
