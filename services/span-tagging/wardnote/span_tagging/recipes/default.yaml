# Rebuilds the tagger that ships. Its labelled notes come with the package; --data holds the openly licensed text
# that gets silver labels. See default_tagger/README.md.
format: 1
data:
  train: {path: "wardnote:notes/train"}
  validation: {path: "wardnote:notes/validation.txt"}
  unlabelled:
    - {path: aci-bench/train.csv, field: note, limit: 16}
    - {path: primock57/consultations.jsonl, field: note, limit: 12}
    - {path: multiclinsum-en/gold-train.jsonl.gz, field: summary, limit: 70}
windows: {size: 128, training_stride: 120, stride: 80, line_marks: true}
encoders:
  minilm: &minilm {model: sentence-transformers/all-MiniLM-L6-v2, learning_rate: 4e-3, decay: linear}
pool: {losses: [cross-entropy], data: [gold]}
training: &training
  {steps: 600, batch_size: 8, checkpoint_every: 100, weight_decay: 0.05, layouts: 3, adapter: {kind: recurrent, size: 128}}
student:
  encoder: {<<: *minilm, learning_rate: 2e-3}
  training: {<<: *training, steps: 300, checkpoint_every: 50, mix: 0.3}
  from_best_member: true
