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
  minilm: &minilm {model: sentence-transformers/all-MiniLM-L6-v2, learning_rate: 3e-4, config: {attention_probs_dropout_prob: 0}}
  minilm-linear: {<<: *minilm, decay: linear}
pool: {losses: [cross-entropy, focal], data: [gold, silver]}
training: &training {steps: 300, batch_size: 8, checkpoint_every: 150}
labellers: [{encoder: minilm}, {encoder: minilm, loss: focal}, {encoder: minilm-linear}]
selection: {at_least: 7}  # the paper's ensemble has ten members
refiner: {model: google/bert_uncased_L-2_H-128_A-2, learning_rate: 1e-3, epochs: 2, max_shift: 2, unshifted: 0.5, context: 8}
student:
  encoder: *minilm
  training: {<<: *training, steps: 600, mix: 0.3, checkpoint_every: 200}
  stride: 112
