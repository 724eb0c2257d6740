# The Otter recipe at the scale of two CPU cores, on the NCBI disease corpus. See benchmarks/bench_tagging.py.
format: 1
data:
  train: {path: train.jsonl}
  validation: {path: validation.jsonl}
  test: {path: test.jsonl}
  unlabelled: [{path: unlabelled.jsonl}]
  categories: {SpecificDisease: 1, DiseaseClass: 1, Modifier: 1, CompositeMention: 1}
windows: {size: 128, training_stride: 96, stride: 64}
encoders:
  tiny: &tiny
    model: &model google/bert_uncased_L-2_H-128_A-2
    learning_rate: 1.5e-3
    config: {attention_probs_dropout_prob: 0}
  tiny-linear: {<<: *tiny, decay: linear}
  dapt-tiny: {<<: *tiny, pretrain: true}
  dapt-tiny-linear: {<<: *tiny, pretrain: true, decay: linear}
pool: {losses: [cross-entropy, focal], data: [gold, silver]}
training: {steps: 300, batch_size: 8, checkpoint_every: 150}
labellers: [{encoder: tiny}, {encoder: tiny, loss: focal}, {encoder: tiny, seed: 1}]
pretraining: {steps: 80, batch_size: 8, learning_rate: 5e-4, warmup_steps: 5}
selection: {at_least: 10}  # the size of the paper's ensemble
refiner: {model: *model, learning_rate: 1e-3, epochs: 2, max_shift: 2, unshifted: 0.5, context: 8}
student:
  encoder: *tiny
  training: {steps: 1000, batch_size: 8, mix: 0.4, checkpoint_every: 200}
  stride: 112
