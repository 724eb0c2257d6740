# The Otter paper's pool and settings. Paths are relative to --data, a MedDec folder with data/, raw_text/, stats.csv
# and splits/, to which you add unlabelled/: MIMIC-III discharge summaries, one .txt file each.
# The paper's synthetic notes came from google/medgemma-27b-text-it: name a writer with --writer and --model.
format: 1
data:
  train: {path: ., split: splits/train.txt}
  validation: {path: ., split: splits/val.txt}
  unlabelled: [{path: unlabelled, limit: 7814}]
windows: {size: 512, training_stride: 384, stride: 256}

encoders:
  biomedbert: {model: &biomedbert microsoft/BiomedNLP-BiomedBERT-base-uncased-abstract-fulltext, learning_rate: 3e-5}
  gatortron: {model: &gatortron UFNLP/gatortron-base, learning_rate: 2e-5}
  dapt-biomedbert: {model: *biomedbert, learning_rate: 3e-5, pretrain: true}
  dapt-gatortron: {model: *gatortron, learning_rate: 2e-5, pretrain: true, decay: linear}
pool:
  losses: [cross-entropy, focal]
  data: [gold, synthetic-104, synthetic-152, silver]
# The paper does not say how often it evaluates checkpoints.
training: {steps: 8000, batch_size: 16, warmup: 0.06, weight_decay: 0.01, mix: 0.3, focal_gamma: 2, checkpoint_every: 500}

# The paper gives one set of minimums, and says that its second round asked for a more even mix.
synthetic:
  synthetic-104: {count: 104, minimums: {3: 8, 5: 5, 6: 5, 7: 5, 2: 3, 4: 3, 8: 2}}
  synthetic-152: {count: 152, minimums: {1: 5, 2: 5, 3: 8, 4: 5, 5: 5, 6: 5, 7: 5, 8: 4, 9: 5}}
# The paper says only that these are five BiomedBERT and GatorTron taggers.
labellers:
  - {encoder: biomedbert, loss: cross-entropy}
  - {encoder: biomedbert, loss: focal}
  - {encoder: gatortron, loss: cross-entropy}
  - {encoder: gatortron, loss: focal}
  - {encoder: gatortron, loss: cross-entropy, seed: 1}
pretraining: {steps: 5000, learning_rate: 5e-5, warmup_steps: 300, batch_size: 16, masked: 0.15, in_entities: 0.8}
selection: {patience: 0}
refiner: {model: *biomedbert, learning_rate: 2e-5, batch_size: 32, epochs: 5, max_shift: 5}

# Not in the paper: the one small tagger that is served.
student:
  encoder: {model: sentence-transformers/all-MiniLM-L6-v2, learning_rate: 2e-4}
  training: {steps: 40000, mix: 0.8, checkpoint_every: 2000}
  stride: 448
