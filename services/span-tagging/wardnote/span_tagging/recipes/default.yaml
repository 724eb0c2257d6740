# Rebuilds the tagger that ships. Its invented notes and its labels come with the package; --data holds the openly
# licensed text. See default_tagger/README.md.
format: 1
data:
  train:
    - {path: "wardnote:notes/train"}
    - {path: &reports multiclinsum-en/gold-train.jsonl.gz, labels: "wardnote:labels/multiclinsum-train.jsonl"}
    - {path: &visits aci-bench/train.csv, field: note, labels: "wardnote:labels/aci-bench-train.jsonl"}
  validation:
    - {path: "wardnote:notes/validation"}
    - {path: *reports, labels: "wardnote:labels/multiclinsum-validation.jsonl"}
    - {path: *visits, field: note, labels: "wardnote:labels/aci-bench-validation.jsonl"}
  unlabelled:
    - {path: aci-bench/test1.csv, field: note}
    - {path: primock57/consultations.jsonl, field: note, limit: 30}
    - {path: *reports, field: summary, limit: 250}
windows: {size: 128, training_stride: 120, stride: 80, line_marks: true}
encoders:
  minilm: &minilm {model: sentence-transformers/all-MiniLM-L6-v2, learning_rate: 3e-3, decay: linear}
pool: {losses: [cross-entropy], data: [gold]}
training: &training
  {steps: 2400, batch_size: 8, checkpoint_every: 400, weight_decay: 0.05, layouts: 2, adapter: {kind: recurrent, size: 128}}
student:
  encoder: {<<: *minilm, learning_rate: 1e-3}
  training: {<<: *training, steps: 600, checkpoint_every: 200, mix: 0.3}
  from_best_member: true
  least_confidence: 0.55
