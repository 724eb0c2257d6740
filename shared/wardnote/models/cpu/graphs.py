"""The dense parts of a transformer as ONNX graphs. Each takes one row for each token, from any mix of sequences."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from wardnote.models.cpu.conversion import Shape, Weights
from wardnote.models.cpu.rotation import Floats, factors
from wardnote.models.onnx_runtime import onnxruntime

_ROWS = 0  # in a Reshape, this keeps the first dimension

# One arena for all stages: with one each they hoard memory, and with none every pass faults its pages in again.
onnxruntime.create_and_register_allocator(
    onnxruntime.OrtMemoryInfo(
        "Cpu", onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    ),
    onnxruntime.OrtArenaCfg({"arena_extend_strategy": 0}),
)


class Stage:
    """A compiled graph. Inputs that it does not need are ignored, so that a layer's stages share one adapter."""

    def __init__(self, session: Any) -> None:
        self._session = session
        self._inputs = [entry.name for entry in session.get_inputs()]

    def __call__(self, **inputs: Floats) -> list[Floats]:
        return list(self._session.run(None, {name: inputs[name] for name in self._inputs}))


def before_attention(weights: Weights, shape: Shape, *, adaptable: bool, threads: int) -> Stage:
    """hidden -> queries, keys, values"""
    graph = _Graph(weights, shape, adaptable)
    normal = graph.normalise(graph.input("hidden"), "input_layernorm")
    return graph.compile(graph.products(normal, "q_proj", "k_proj", "v_proj"), threads)


def after_attention(weights: Weights, shape: Shape, *, adaptable: bool, threads: int) -> Stage:
    """hidden, attended -> the next layer's hidden"""
    graph = _Graph(weights, shape, adaptable)
    hidden = graph.op("Add", graph.input("hidden"), *graph.products(graph.input("attended"), "o_proj"))
    gate, up = graph.products(graph.normalise(hidden, "post_attention_layernorm"), "gate_proj", "up_proj")
    inner = graph.op("Mul", graph.op("QuickGelu", gate, alpha=1.0, domain="com.microsoft"), up)  # at 1.0, it is SiLU
    return graph.compile([graph.op("Add", hidden, *graph.products(inner, "down_proj"))], threads)


def head(weights: Weights, shape: Shape, *, threads: int) -> Stage:
    """hidden -> logits"""
    graph = _Graph(weights, shape, adaptable=False)
    return graph.compile(graph.products(graph.normalise(graph.input("hidden"), "norm"), "lm_head"), threads)


class _Graph:
    def __init__(self, weights: Weights, shape: Shape, adaptable: bool) -> None:
        self._weights, self._shape, self._adaptable = weights, shape, adaptable
        self._graph = helper.make_graph([], "stage", [], [])

    def op(self, kind: str, *inputs: str | NDArray[Any] | np.generic, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"value{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def input(self, name: str) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, None]))
        return name

    def normalise(self, rows: str, weight: str) -> str:
        return self.op("SimplifiedLayerNormalization", rows, self._weights[weight], epsilon=self._shape.epsilon)

    def products(self, rows: str, *names: str) -> list[str]:
        """`rows` times each named weight, in integers. Each row has its own scale, so no token affects another's."""
        left, right = factors(len(self._weights[names[0]]))
        folded = self.op("MatMul", self.op("Reshape", rows, np.array([-1, len(right)])), right)
        folded = self.op("MatMul", left, self.op("Reshape", folded, np.array([-1, len(left), len(right)])))
        rotated = self.op("Reshape", folded, np.array([_ROWS, -1]))
        peak = self.op("Max", self.op("ReduceMax", self.op("Abs", rotated), np.array([1])), np.float32(1e-12))
        step, zero = np.float32(1 / 127), np.uint8(128)
        integers = self.op("QuantizeLinear", self.op("Div", rotated, peak), step, zero)

        results = []
        for name in names:
            inputs = (integers, self._external(name), step, self._weights[f"{name}.scale"], zero)
            result = self.op("Mul", self.op("MatMulIntegerToFloat", *inputs, domain="com.microsoft"), peak)
            if self._adaptable:
                # Kept apart and in full precision: merged into integer weights, much of an adapter is rounded away.
                low_rank = self.op("MatMul", rows, self.input(f"{name}_A"))
                result = self.op("Add", result, self.op("MatMul", low_rank, self.input(f"{name}_B")))
            results.append(result)
        return results

    def compile(self, outputs: list[str], threads: int) -> Stage:
        self._graph.output.extend(helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs)
        opsets = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(self._graph, opset_imports=opsets, ir_version=10)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # the next stage needs the cores
        options.add_session_config_entry("session.use_env_allocators", "1")
        options.enable_mem_pattern = False  # the number of rows changes with every pass
        folder = Path(next(iter(self._weights.values())).filename).parent
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(folder))
        return Stage(onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"]))

    def _constant(self, value: NDArray[Any] | np.generic) -> str:
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def _external(self, name: str) -> str:
        """A large weight is named by its file, not copied through the graph's bytes."""
        tensor = self._graph.initializer.add(
            name=name, dims=self._weights[name].shape, data_type=TensorProto.INT8, data_location=TensorProto.EXTERNAL
        )
        tensor.external_data.add(key="location", value=Path(self._weights[name].filename).name)
        tensor.external_data.add(key="offset", value=str(self._weights[name].offset))
        return name
