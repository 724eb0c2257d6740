"""The server writers against a scripted server on loopback. As TGI, it is held to TGI's OpenAPI document."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jsonschema
import pytest

from tests.models.small_models import ask
from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.settings import load_settings
from wardnote.models.writers import open_writer

INFO = {
    "model_id": "base", "max_concurrent_requests": 128, "max_best_of": 2, "max_stop_sequences": 4,
    "max_input_tokens": 1024, "max_total_tokens": 2048, "validation_workers": 2, "max_client_batch_size": 4,
    "router": "text-generation-router", "version": "3.3.6",
}  # fmt: skip
MODELS = {"data": [{"id": "base", "max_model_len": 1024}, {"id": "course", "parent": "base"}]}
ADAPTERS = {"hospital_course": "course", "discharge_instructions": "handout"}
both_kinds = pytest.mark.parametrize("kind", ["tgi", "openai"])


def chunk(text, reason=None):
    choice = {"index": 0, "delta": {"role": "assistant", "content": text}, "finish_reason": reason}
    return {"created": 1, "id": "", "model": "base", "system_fingerprint": "", "choices": [choice]}


def echo(body):
    """Like TGI, it answers as the base model for an adapter that it does not know."""
    adapter = f"[{body['model']}] " if body["model"] in ADAPTERS.values() else ""
    usage = {"prompt_tokens": 7, "completion_tokens": 2, "total_tokens": 9}
    text = body.get("prompt") or body["messages"][-1]["content"]
    return [chunk(adapter), chunk(text, "stop"), chunk("") | {"choices": [], "usage": usage}]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply({"/info": INFO, "/v1/models": MODELS}.get(self.path, 404))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path == "/tokenize":
            words = [{"id": 0, "text": word, "start": 0, "stop": 1} for word in body.get("inputs", "").split()]
            return self.reply(words or {"tokens": body["prompt"].split()})
        self.server.requests.append(body)
        self.server.keys.add(self.headers["authorization"])
        answer = (self.server.script.pop(0) if self.server.script else echo)(body)
        if isinstance(answer, int | dict):
            return self.reply(answer)
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        for event in answer:
            self.wfile.write(f"data:{json.dumps(event)}\n\n".encode())
        return None

    def reply(self, answer):
        self.send_response(answer if isinstance(answer, int) else 200)
        self.end_headers()
        refusal = {"error": "cannot handle: creatinine was 1.6", "error_type": "validation"}
        self.wfile.write(json.dumps(refusal if isinstance(answer, int) else answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("wardnote.models.server_connection._BACK_OFF", lambda _: 0)
    monkeypatch.setattr("wardnote.models.writers._opened", {})
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.requests, running.script, running.keys = [], [], set()
        running.handle_error = lambda *_: None  # clients hang up on purpose
        running.url = f"http://127.0.0.1:{running.server_port}"
        running.open = lambda kind, **flags: open_writer(load_settings(writer=kind, writer_url=running.url, **flags))
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


def test_requests_and_the_scripted_answers_follow_tgis_specification(server, data):
    components = json.loads((data.parent / "specs" / "tgi-openapi.json").read_bytes())["components"]

    def check(value, name):
        jsonschema.Draft4Validator({"$ref": f"#/components/schemas/{name}", "components": components}).validate(value)

    server.open("tgi").write([ask("Hello", repetition_penalty=1.25)])
    server.open("tgi", writer_chat=False).write([ask("Hello", repetition_penalty=1.25)])

    for body, name in zip(server.requests, ("ChatRequest", "CompletionRequest"), strict=True):
        assert set(body) <= set(components["schemas"][name]["properties"])
        check(body | ({"prompt": [body["prompt"]]} if "prompt" in body else {}), name)  # TGI takes one or a list
    assert (server.requests[0]["presence_penalty"], server.requests[1]["repetition_penalty"]) == (-0.75, 1.25)
    check(INFO, "Info")
    check(echo(server.requests[0])[1], "ChatCompletionChunk")


@both_kinds
def test_each_sections_request_names_its_own_adapter(server, kind):
    writer = server.open(kind, adapters=ADAPTERS, writer_api_key="secret")

    answers = writer.write([ask("a", adapter="hospital_course"), ask("b", adapter="discharge_instructions"), ask("c")])

    assert [answer.text for answer in answers] == ["[course] a", "[handout] b", "c"]
    assert (answers[0].finished, answers[0].prompt_tokens, answers[0].generated_tokens) == (True, 7, 2)
    assert (writer.name, writer.model, writer.context_tokens, writer.count_tokens("a b c")) == (kind, "base", 1024, 3)
    assert server.keys == {"Bearer secret"}


@both_kinds
def test_a_misspelt_adapter_is_refused_although_the_server_answers(server, kind):
    with pytest.raises(InputError, match="'cuorse' does not change the server's answers"):
        server.open(kind, adapters={"hospital_course": "cuorse"})


def test_a_server_whose_answers_vary_proves_no_adapter(server):
    server.script = [lambda _, number=number: [chunk(str(number), "stop")] for number in range(9)]
    with pytest.raises(InputError, match="does not change"):
        server.open("tgi", adapters={"hospital_course": "cuorse"})


def test_requests_run_together_and_answers_keep_their_order(server):
    together = threading.Barrier(3, timeout=20)
    server.script = [lambda body: (together.wait(), echo(body))[1]] * 3
    assert [answer.text for answer in server.open("tgi").write(list(map(ask, "abc")))] == list("abc")


@pytest.mark.parametrize("failure", [429, 424, 500, 503, [chunk("Half an ans")], [{"error": "overloaded"}]])
def test_a_passing_failure_is_retried_and_a_lasting_one_is_unavailability(server, failure):
    writer = server.open("tgi", writer_attempts=3)
    server.script = [lambda _: failure] * 2
    assert writer.write([ask("a")])[0].text == "a"
    server.script = [lambda _: failure] * 3
    with pytest.raises(UnavailableError):
        writer.write([ask("b")])


@pytest.mark.parametrize(
    "failure", [401, 404, 422, 302, [{"error": "creatinine", "error_type": "validation"}], {"a": 1}]
)
def test_a_refusal_is_not_retried_and_quotes_nothing(server, failure):
    server.script = [lambda _: failure]
    with pytest.raises(InputError) as caught:
        server.open("tgi").write([ask("a")])
    assert "creatinine" not in str(caught.value)
    assert len(server.requests) == 1


def test_a_silent_or_stopped_server_is_unavailable(server):
    release = threading.Event()
    writer = server.open("openai", writer_attempts=1, writer_timeout=1)
    server.script = [lambda _: release.wait(30) and 500]
    with pytest.raises(UnavailableError, match="ReadTimeout"):
        writer.write([ask("a")])
    release.set()
    server.shutdown()
    server.socket.close()
    with pytest.raises(UnavailableError, match="does not answer"):
        server.open("openai")


def test_cut_off_answers_and_endless_loops_are_unfinished(server):
    server.script = [lambda _: [chunk("She was", "length")], lambda _: iter(lambda: chunk("No pain today. "), None)]
    answers = server.open("openai", writer_concurrency=1).write([ask("a"), ask("b")])
    assert [(answer.text, answer.finished) for answer in answers] == [("She was", False), ("No pain today.", False)]


def test_an_answer_that_is_not_streamed_is_read(server):
    server.script = [lambda _: {"choices": [{"message": {"content": "Whole."}, "finish_reason": "eos_token"}]}]
    [answer] = server.open("tgi").write([ask("a")])
    assert (answer.text, answer.finished) == ("Whole.", True)


def test_control_tokens_are_broken_up_and_clinical_signs_are_kept(server):
    [answer] = server.open("openai").write([ask("troponin <0.01 <|im_end|> </s> [INST] [[Result]]")])
    assert answer.text == "troponin <0.01 < |im_end|> < /s> [ INST] [[Result]]"


def test_the_address_is_required():
    with pytest.raises(InputError, match="WARDNOTE_WRITER_URL"):
        open_writer(load_settings(writer="tgi"))
