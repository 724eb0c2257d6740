# Discharge Me's leaderboard, with the thesis's models. Each is a mean over both sections of 250 MIMIC-IV stays.
GETALP-Mistral7B:
  {overall: 0.393, bleu: 0.203, rouge1: 0.482, rouge2: 0.287, rougel: 0.367, bertscore: 0.487, meteor: 0.402, align: 0.447, medcon: 0.471}
GETALP-Llama3-8B:
  {overall: 0.370, bleu: 0.169, rouge1: 0.490, rouge2: 0.254, rougel: 0.333, bertscore: 0.464, meteor: 0.393, align: 0.415, medcon: 0.444}
GETALP-Mistral7B, cascade:
  {overall: 0.364, bleu: 0.176, rouge1: 0.450, rouge2: 0.257, rougel: 0.337, bertscore: 0.461, meteor: 0.374, align: 0.416, medcon: 0.443}
WisPerMed:
  {overall: 0.332, bleu: 0.124, rouge1: 0.453, rouge2: 0.201, rougel: 0.308, bertscore: 0.438, meteor: 0.403, align: 0.315, medcon: 0.411}
HarmonAI:
  {overall: 0.300, bleu: 0.106, rouge1: 0.423, rouge2: 0.180, rougel: 0.284, bertscore: 0.412, meteor: 0.381, align: 0.265, medcon: 0.353}
aehrc:
  {overall: 0.297, bleu: 0.097, rouge1: 0.414, rouge2: 0.192, rougel: 0.284, bertscore: 0.383, meteor: 0.398, align: 0.274, medcon: 0.332}
EPFL-MAKE:
  {overall: 0.289, bleu: 0.098, rouge1: 0.444, rouge2: 0.155, rougel: 0.262, bertscore: 0.399, meteor: 0.336, align: 0.255, medcon: 0.360}
UF-HOBI:
  {overall: 0.286, bleu: 0.102, rouge1: 0.401, rouge2: 0.174, rougel: 0.275, bertscore: 0.395, meteor: 0.289, align: 0.296, medcon: 0.355}
Asclepius-Llama3-8B:
  {overall: 0.148, bleu: 0.005, rouge1: 0.236, rouge2: 0.047, rougel: 0.130, bertscore: 0.205, meteor: 0.135, align: 0.238, medcon: 0.189}
Asclepius-Mistral7B:
  {overall: 0.138, bleu: 0.004, rouge1: 0.214, rouge2: 0.037, rougel: 0.121, bertscore: 0.175, meteor: 0.117, align: 0.270, medcon: 0.164}
