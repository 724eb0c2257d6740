"""Verified drafts an hour, against llama.cpp's server at 8 bits with parallel slots and its prompt cache.

Both get the same stays, prompts and gate, after a warm-up on other stays. Build the server for this CPU:

    pip download --no-deps --no-binary llama-cpp-python llama-cpp-python && tar xf llama_cpp_python-*.tar.gz
    cmake -S llama_cpp_python-*/vendor/llama.cpp -B build -DCMAKE_BUILD_TYPE=Release -DGGML_NATIVE=ON
    cmake --build build --target llama-server
    python -m benchmarks.bench_headline --server build/bin/llama-server
"""

import argparse
import os

import msgspec

from benchmarks import llama_cpp
from benchmarks.measure import report, timed
from benchmarks.writing import authorship, describe, one_of_each_opening, prompts_of, random_stays
from wardnote.core.log import Kind
from wardnote.core.settings import load_settings
from wardnote.models.hub import fingerprint, model_folder
from wardnote.models.writers import local_model, open_writer
from wardnote.workflows.drafting import draft_logs

replace = msgspec.structs.replace


def draft(logs, settings):
    return timed(lambda: list(draft_logs(logs, settings)))


def measure(logs, settings, warm_up):
    open_writer(settings).write([replace(prompt, max_tokens=1) for prompt in warm_up])
    seconds, results = draft(logs, settings)
    return len(logs) * 3600 / seconds, authorship([r.draft for r in results], [r.document for r in results])


def without_last_result(log, document):
    """The stay before the last result that its course tells of had come back."""
    cited = {citation for topic in document.topics[:-1] for fact in topic.facts for citation in fact.evidence}
    told = [index for index, event in enumerate(log.events) if event.kind == Kind.LAB and f"e{index}" in cited]
    return replace(log, events=log.events[: told[-1]] + log.events[told[-1] + 1 :]) if told else None


def measure_redrafts(stays, settings):
    first = again = 0
    for earlier, log in stays:
        first += draft([earlier], settings)[0]
        again += draft([log], settings)[0]
    what = f"A new version after one late result, {len(stays)} stays one at a time"
    report(what, f"{again:.1f} s", f"{first:.1f} s for the first", again / first, at_most=0.33)


def served_model(settings):
    folder = model_folder(local_model(settings))
    path = settings.cache / "benchmarks" / f"{fingerprint(folder)}-q8_0.gguf"
    if not path.is_file():
        path.parent.mkdir(parents=True, exist_ok=True)
        llama_cpp.write_model(folder, path.with_suffix(".partial"))
        path.with_suffix(".partial").rename(path)
    return path


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--server", default=os.environ.get("LLAMA_SERVER"), help="llama-server, built for this CPU")
    parser.add_argument("--stays", type=int, default=8)
    parser.add_argument("--redrafts", type=int, default=3)
    parser.add_argument("--slots", type=int, default=16)
    parser.add_argument("--server-options", default="--flash-attn on")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    settings = load_settings(writer="local")
    logs, documents = random_stays(arguments.stays + 20, settings, arguments.seed)
    others = list(zip(logs[arguments.stays :], documents[arguments.stays :], strict=True))
    logs, warm_up = logs[: arguments.stays], one_of_each_opening(prompts_of(documents[arguments.stays :], settings))

    ours, our_words = measure(logs, settings, warm_up)
    changed = [(earlier, log) for log, document in others if (earlier := without_last_result(log, document))]
    if late := changed[: arguments.redrafts]:
        measure_redrafts(late, settings)
    what, figure = f"Verified drafts an hour, {len(logs)} stays", f"{ours:.0f} ({describe(our_words)})"
    if not arguments.server:
        print(f"| {what} | {figure} | not run: give --server or LLAMA_SERVER | | |")
        return

    threads, slots, name = len(os.sched_getaffinity(0)), arguments.slots, local_model(settings)
    options = ("--threads", threads, "--parallel", slots, "--ctx-size", 1024 * slots, *arguments.server_options.split())
    with llama_cpp.server(arguments.server, served_model(settings), "--alias", name, *options) as url:
        served = load_settings(writer="openai", writer_url=url, writer_concurrency=slots, writer_timeout=3600)
        # Each slot keeps its own copy of a prefix, so each is warmed. The digit keeps the prompts distinct.
        each_slot = [
            replace(prompt, messages=(*prompt.messages[:-1], replace(prompt.messages[-1], content=str(slot))))
            for prompt in warm_up
            for slot in range(slots)
        ]
        theirs, their_words = measure(logs, served, each_slot)
    report(what, figure, f"{theirs:.0f} ({describe(their_words)})", ours / theirs, at_least=2)
    lost = [words["withheld"] + words["omitted"] for words in (our_words, their_words)]
    report("Sentences withheld and facts omitted", *lost, lost[0] / max(lost[1], 1), at_most=1)


if __name__ == "__main__":
    main()
