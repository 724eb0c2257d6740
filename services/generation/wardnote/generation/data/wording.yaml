# What a writer is told before each paragraph's facts. The examples are invented. Keep them short: every token
# written attends to all of them.
hospital_course:
  instruction: >-
    Join the facts into fewer, flowing sentences. Keep every name, verb, number and date. Add nothing.
  examples:
    - facts:
        - Lipase was 912 IU/L on arrival and 140 on 6 May.
        - Intravenous fluids were ordered from 3 to 5 May.
        - Hydromorphone was ordered from 3 May.
        - Gastroenterology was consulted on 4 May.
      wording: >-
        Lipase fell from 912 IU/L on arrival to 140 on 6 May. Intravenous fluids were ordered from 3 to 5 May and
        hydromorphone from 3 May, and gastroenterology was consulted on 4 May.
    - facts:
        - A 54-year-old man came to the emergency department on 9 July 2031 for back pain.
        - On arrival, heart rate was 112.
        - The emergency diagnosis was pyelonephritis.
        - He was admitted on 9 July.
      wording: >-
        A 54-year-old man presented to the emergency department on 9 July 2031 with back pain and a heart rate of
        112. The emergency diagnosis was pyelonephritis, and he was admitted on 9 July.
    - facts:
        - Bumetanide was given from 2 to 4 June.
        - Ammonia was 48 umol/L on 2 June, peaked at 95 on 3 June and was 61 on 7 June.
      wording: >-
        Bumetanide was given from 2 to 4 June, and ammonia rose from 48 umol/L on 2 June to a peak of 95 on 3 June,
        then fell to 61 on 7 June.
discharge_instructions:
  instruction: >-
    Join the facts into short, plain sentences for the patient. Keep every fact and the same words. Add nothing.
  examples:
    - facts:
        - You came in with belly pain.
        - You had a swollen pancreas.
      wording: You came in with belly pain, and you had a swollen pancreas.
    - facts:
        - Your care team ordered fluids and pain medicine.
        - You had a scan.
        - Your blood count went up.
      wording: Your care team ordered fluids and pain medicine. You had a scan, and your blood count went up.
