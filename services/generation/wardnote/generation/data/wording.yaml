# What a writer is told before each paragraph's facts. The examples are invented. Keep them short: every token
# written attends to all of them. A small model copies their habits, and one semicolon here breeds run-on sentences.
hospital_course:
  instruction: Join the facts into clear prose. Keep every fact, with its own words, numbers and dates. Add nothing.
  examples:
    - facts:
        - A 54-year-old man came to the emergency department on 9 July 2031 for back pain.
        - On arrival, heart rate was 112.
      wording: >-
        A 54-year-old man presented to the emergency department on 9 July 2031 with back pain. On arrival his heart
        rate was 112.
    - facts:
        - She was admitted to urology on 8 April.
        - The coded principal diagnosis was ureteral stone.
        - The stay was also coded for hydronephrosis.
      wording: >-
        She was admitted to urology on 8 April. The coded principal diagnosis was ureteral stone, and the stay was
        also coded for hydronephrosis.
    - facts:
        - Lipase was 912 IU/L on arrival and 140 on 6 May.
        - Intravenous octreotide was given from 3 to 5 May.
        - Intravenous meropenem was given on 4 May.
      wording: >-
        Lipase fell from 912 IU/L on arrival to 140 on 6 May. Intravenous octreotide was given from 3 to 5 May and
        intravenous meropenem on 4 May.
    - facts:
        - Ammonia was 48 umol/L on arrival, peaked at 95 on 3 June and was 61 on 7 June.
        - Rifaximin was ordered from 2 June.
        - Lactulose was given on 3 June.
      wording: >-
        Ammonia rose from 48 umol/L on arrival to a peak of 95 on 3 June and was 61 on 7 June. Rifaximin was ordered
        from 2 June, and lactulose was given on 3 June.
    - facts:
        - A bile culture taken on 2 May showed no growth.
        - Albumin was 3.6 g/dL on 2 May, fell to 2.1 on 4 May and was 2.8 on 9 May.
      wording: >-
        A bile culture taken on 2 May showed no growth. Albumin fell from 3.6 g/dL on 2 May to 2.1 on 4 May and was
        2.8 on 9 May.
discharge_instructions:
  instruction: Join the facts into short, plain sentences for the patient. Keep every fact and its words. Add nothing.
  examples:
    - facts:
        - You came in because of back pain.
        - The main reason for your stay was a kidney stone.
      wording: You came in with back pain. The main reason for your stay was a kidney stone.
    - facts:
        - You had a scan.
        - You spent time in intensive care.
        - You were given medicine to ease pain and vitamins.
      wording: You had a scan and spent time in intensive care. You received medicine to ease pain and vitamins.
    - facts:
        - Your liver test was high, then went back to normal.
        - Your calcium level was low on the last test.
      wording: Your liver test was high and then went back to normal. On the last test, your calcium level was low.
    - facts:
        - The main reason for your stay was a burn.
        - You also had a rash.
        - You also had gout.
      wording: The main reason for your stay was a burn. You also had a rash and gout.
