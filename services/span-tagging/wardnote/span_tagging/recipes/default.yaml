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
  minilm: &minilm
    model: sentence-transformers/all-MiniLM-L6-v2
    learning_rate: 2e-3
    decay: linear
    config: {attention_probs_dropout_prob: 0}
pool: {losses: [cross-entropy], data: [gold]}
training: &training {steps: 440, batch_size: 6, checkpoint_every: 55, adapter_rank: 48, token_dropout: 0.08, layouts: 6}
student:
  encoder: {<<: *minilm, learning_rate: 1e-3}
  training: {<<: *training, steps: 330, mix: 0.3}
  from_best_member: true
