# The getalp strategy's prompts. Each has three parts, joined by blank lines; {source} stands for the source document.
# An adapter should be served with the prompt that it was trained on.
hospital_course:
  system: >-
    You help hospital doctors with discharge summaries. You are given the diary of one stay: its clinical events,
    oldest first.
  context: |-
    ### Diary:
    {source}
  instructions: |-
    ### Instructions:
    Write the hospital course: the patient's state on admission, the main treatments and procedures, how the patient responded, and the state at discharge.

    ### Response:
discharge_instructions:
  system: >-
    You help hospital doctors with discharge summaries. You are given a summary of one stay: the patient's history,
    hospital course, diagnoses, medicines and state at discharge.
  context: |-
    ### Patient summary:
    {source}
  instructions: |-
    ### Instructions:
    Write the discharge instructions, addressed to the patient, accurate and in everyday words. Cover medicines, follow-up care, limits on activity, and the warning signs that call for help.

    ### Response:
