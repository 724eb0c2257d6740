# The Otter recipe at the scale of two CPU cores, on the NCBI disease corpus. See benchmarks/bench_tagging.py.
format: 1
data:
  train: {path: train.jsonl}
  validation: {path: validation.jsonl}
  test: {path: test.jsonl}
  unlabelled: [{path: unlabelled.jsonl}]
  categories: {SpecificDisease: 1, DiseaseClass: 1, Modifier: 1, CompositeMention: 1}
windows: {size: 128, training_stride: 120, stride: 64}
encoders:
  minilm: &minilm {model: sentence-transformers/all-MiniLM-L6-v2, learning_rate: 4e-3, decay: linear}
  e5: {<<: *minilm, model: intfloat/e5-small-v2}
pool: {losses: [cross-entropy, focal], data: [gold, silver]}
training: &training {steps: 300, batch_size: 8, checkpoint_every: 150, adapter: {kind: recurrent, size: 96}}
labellers: [{encoder: minilm}, {encoder: minilm, loss: focal}, {encoder: e5}]
selection: {at_least: 7}  # the paper's ensemble has ten members
refiner: {model: google/bert_uncased_L-2_H-128_A-2, learning_rate: 1e-3, epochs: 2, max_shift: 2, unshifted: 0.5, context: 8}
student:
  encoder: *minilm
  training: {<<: *training, steps: 800, mix: 0.4, checkpoint_every: 200}
  stride: 112
