import json
import socket

import msgspec
import pytest

from tests.research.conftest import TARGET
from tests.research.records import write_hospital
from wardnote.core.errors import InputError
from wardnote.core.settings import load_settings
from wardnote.generation.getalp import write_section
from wardnote.generation.getalp_prompts import load_templates
from wardnote.generation.training.recipe import Recipe
from wardnote.models.writers import gpu_gigabytes, open_writer
from wardnote.scoring.metrics.submission import read_sections
from wardnote.workflows.experiments.forms import served_form
from wardnote.workflows.experiments.recipe import ExperimentRecipe, load_recipe
from wardnote.workflows.experiments.running import run_experiment
from wardnote.workflows.reports.findings import Finding, Plot, Report, Table
from wardnote.workflows.reports.page import write_report


def tables_of(report):
    return {(finding.title, table.title): table.rows for finding in report.findings for table in finding.tables}


def column_of(out, run, field="text"):
    lines = (out / "runs" / "hospital_course" / f"{run}.jsonl").read_bytes().splitlines()
    return [json.loads(line)[field] for line in lines]


def test_the_thesis_recipe_holds_the_default_training():
    recipe = load_recipe("thesis")
    assert recipe.training == Recipe()
    assert load_settings(**recipe.settings).four_bit
    assert [penalty.no_repeat_ngram for penalty in recipe.penalties.values()] == [2, 3, 4, 6]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("sampel = 3", "sampel"), ("sample = 0", "sample"), ('ablations.x = ["labz"]', "no part 'labz'"), ("[", "recipe")],
)
def test_a_bad_recipe_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "recipe.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_recipe(str(tmp_path / "recipe.toml"))


def test_names_stay_text_in_a_report(tmp_path):
    name = "<script>$\\x$"
    finding = Finding(name, name, [Table(name, {name: {name: name}})], [Plot(name, "score", {name: [0.5]})])
    assert "<script>" not in write_report(Report(title=name, findings=[finding]), tmp_path, "report").read_text()


@pytest.mark.slow
def test_every_experiment_runs_from_one_recipe_offline_and_resumes(tiny_model, tmp_path, monkeypatch):
    path, out = tmp_path / "recipe.toml", tmp_path / "out"
    path.write_text(f"""
        sources = ["{write_hospital(tmp_path / "in")}"]
        sample = 2
        metrics = ["rouge1", "medcon"]
        country = "FRA"
        settings = {{ getalp_answer_tokens = 12, judge = "none", cache = "{tmp_path}", context_tokens = 4096 }}
        training = {{ max_steps = 4, batch_size = 2, learning_rate = 0.02 }}
        penalties.bigrams = {{ no_repeat_ngram = 2 }}
        models.tiny.model = "{tiny_model}"
    """)
    connections = []
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: connections.append(address))
    report, failures = run_experiment("all", load_recipe(str(path)), out, lambda _: None)
    assert (failures, connections) == ([], [])

    tables = tables_of(report)
    rows = {finding: list(rows) for (finding, table), rows in tables.items() if table.endswith(": scores")}
    assert rows == {
        "Models": ["tiny", "tiny with adapter"],
        "Diary ablations": ["diary complete", "diary -R", "diary -HOSP,-ED", "diary -DS,+HPI", "diary -DS"],
        "Cascade": ["from the clinician's course", "from the model's course"],
        "Repetition penalties": ["no penalty", "bigrams"],
        "Recollection": ["recollection", "test"],
        "Strategies": ["record", "grounded", "thesis prompt"],
    }
    assert column_of(out, "tiny") != column_of(out, "tiny_with_adapter") == column_of(out, "diary_complete")
    prompt = {
        name: sum(column_of(out, f"diary_{name}", "prompt_tokens")) for name in ("complete", "-R", "-DS_+HPI", "-DS")
    }
    assert prompt["complete"] == prompt["-R"] > prompt["-DS_+HPI"] > prompt["-DS"]  # these stays have no radiology
    assert len(read_sections(out / "runs" / "tiny_with_adapter.csv")) == 2
    faithfulness = tables["Strategies", "Faithfulness"]
    assert faithfulness["grounded"]["unsupported"] == 0 < faithfulness["thesis prompt"]["unsupported"]
    assert tables["Models", "Published scores, for reference"]["WisPerMed"]["overall"] == 0.332
    assert tables["Energy", "Energy used"]["total"]["Wh"] > 0
    assert "data:image/png" in (out / "all.html").read_text()

    told = []
    again, _ = run_experiment("all", load_recipe(str(path)), out, told.append)
    assert told == ["reading the sources"]
    assert again.findings[:-1] == report.findings[:-1]


@pytest.mark.slow
def test_an_adapter_merged_into_4_bit_weights_is_scored_as_it_is_served(tiny_model, pairs_file, tmp_path):
    from peft import PeftModel
    from transformers import AutoModelForCausalLM, AutoTokenizer

    from wardnote.generation.training.run import train_adapter

    adapter, merged, out = tmp_path / "adapter", tmp_path / "merged", tmp_path / "out"
    recipe = Recipe(max_steps=2, batch_size=2, learning_rate=0.003)
    train_adapter(
        "hospital_course", pairs_file, str(tiny_model), adapter, load_templates(None)["hospital_course"], recipe
    )
    PeftModel.from_pretrained(
        AutoModelForCausalLM.from_pretrained(tiny_model), adapter
    ).merge_and_unload().save_pretrained(merged)
    AutoTokenizer.from_pretrained(tiny_model).save_pretrained(merged)
    (tmp_path / "hospital_course").mkdir()
    (tmp_path / "hospital_course" / "test.jsonl").write_text(json.dumps({"source": "Day 9: fever.", "target": TARGET}))

    def served(model, four_bit, adapters):
        choices = {"four_bit": four_bit, "engine": "transformers", "getalp_answer_tokens": 12}
        models = {"m": {"model": str(model), "train": False, "adapters": adapters}}
        values = {"dataset": str(tmp_path), "metrics": ["rouge1"], "settings": choices, "models": models}
        report, _ = run_experiment("models", msgspec.convert(values, ExperimentRecipe), out, lambda _: None)
        settings = load_settings(model=str(model), adapters=adapters, **choices)
        (drafted,) = write_section(
            "hospital_course", ["Day 9: fever."], open_writer(settings), settings, stop_on_loop=False
        )
        label = "m with adapter" if adapters else "m"
        assert column_of(out, label.replace(" ", "_")) == [drafted.completion.text]
        return drafted.completion.text, tables_of(report)["Method", "Served form"][label]["form"]

    # One folder for all three: a result kept for one form must never be reported for another.
    texts, forms = zip(
        served(tiny_model, True, {"hospital_course": str(adapter)}),
        served(merged, True, {}),
        served(merged, False, {}),
        strict=True,
    )
    assert len(set(texts)) == 3
    assert ["4-bit" in form for form in forms] == [True, True, False]
    assert "CPU engine" in served_form(load_settings(model=str(tiny_model), cache=tmp_path)) or gpu_gigabytes()
