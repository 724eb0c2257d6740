# What a writer is told before each paragraph's facts. The examples are invented. Keep them short: every token
# written attends to all of them. A small model copies their habits, and one semicolon here breeds run-on sentences.
hospital_course:
  instruction: Join the facts into flowing prose. Keep every fact, with its own words, numbers and dates. Add nothing.
  examples:
    - facts:
        - A 54-year-old man came to the emergency department on 9 July for back pain.
        - On arrival, heart rate was 112.
      wording: >-
        A 54-year-old man presented to the emergency department on 9 July with back pain. On arrival his heart rate
        was 112.
    - facts:
        - A 67-year-old woman was admitted to urology on 8 April.
        - The coded principal diagnosis was ureteral stone.
      wording: >-
        A 67-year-old woman was admitted to urology on 8 April, and the coded principal diagnosis was ureteral stone.
    - facts:
        - "Also coded: tinnitus and hiccups."
        - Coded long-term conditions include vitiligo.
      wording: Also coded were tinnitus and hiccups. Coded long-term conditions include vitiligo.
    - facts:
        - Lipase was 912 IU/L on arrival and 140 on 6 May.
        - Intravenous octreotide was given from 3 to 5 May.
      wording: >-
        Lipase fell from 912 IU/L on arrival to 140 on 6 May, and intravenous octreotide was given from 3 to 5 May.
    - facts:
        - Ammonia was 48 umol/L on arrival, peaked at 95 on 3 June and was 61 on 7 June.
        - Rifaximin was ordered from 2 June.
        - Lactulose was given on 3 June.
      wording: >-
        Ammonia rose from 48 umol/L on arrival to a peak of 95 on 3 June and was 61 on 7 June. Rifaximin was ordered
        from 2 June, and lactulose was given on 3 June.
    - facts:
        - A bile culture taken on 2 May showed no growth.
        - An ultrasound was ordered; the record has no report.
      wording: >-
        A bile culture taken on 2 May showed no growth, and an ultrasound was ordered, but the record has no report.
discharge_instructions:
  instruction: Join the facts into short, plain sentences for the patient. Keep every fact and its words. Add nothing.
  examples:
    - facts:
        - You came in because of back pain.
        - The main reason for your stay was a kidney stone.
      wording: You came in with back pain, and the main reason for your stay was a kidney stone.
    - facts:
        - You had a scan.
        - You spent time in intensive care.
        - You were given medicine to ease pain and vitamins.
      wording: You had a scan and spent time in intensive care. You received medicine to ease pain and vitamins.
    - facts:
        - Your care team ordered vitamins.
        - Your calcium level was low on the last test.
        - Your liver test was high, then went back to normal.
      wording: >-
        Your care team ordered vitamins, and your calcium level was low on the last test. Your liver test was high and
        then went back to normal.
    - facts:
        - The main reason for your stay was a burn.
        - You also had a rash.
        - You also had gout.
      wording: The main reason for your stay was a burn. You also had a rash and gout.
