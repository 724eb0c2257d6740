# The Otter recipe at the scale of two CPU cores, on MACCROBAT's nine commonest types. See benchmarks/bench_tagging.py.
format: 1
data:
  train: {path: train}
  validation: {path: validation}
  test: {path: test}
  unlabelled: [{path: unlabelled}, {path: unlabelled.jsonl}]
  categories: {Diagnostic_procedure: 1, Sign_symptom: 2, Biological_structure: 3, Detailed_description: 4, Lab_value: 5,
    Disease_disorder: 6, Medication: 7, Therapeutic_procedure: 8, Date: 9}
windows: {size: 128, training_stride: 96, stride: 64}
encoders:
  tiny: &tiny
    model: &model google/bert_uncased_L-2_H-128_A-2
    learning_rate: 2e-3
    config: {attention_probs_dropout_prob: 0}
  tiny-linear: {<<: *tiny, decay: linear}
  dapt-tiny: {<<: *tiny, pretrain: true}
  dapt-tiny-linear: {<<: *tiny, pretrain: true, decay: linear}
pool: {losses: [cross-entropy, focal], data: [gold, silver]}
training: {steps: 300, batch_size: 8, checkpoint_every: 150}
labellers: [{encoder: tiny}, {encoder: tiny, loss: focal}]
pretraining: {steps: 40, batch_size: 8, learning_rate: 2e-4, warmup_steps: 4}
selection: {at_least: 10}  # the size of the paper's ensemble
refiner: {model: *model, learning_rate: 1e-3, epochs: 0.6, max_shift: 2, unshifted: 0.5, context: 8}
student:
  encoder: *tiny
  training: {steps: 2000, batch_size: 8, mix: 0.5, checkpoint_every: 200}
  stride: 112
