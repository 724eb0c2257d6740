# Section headings. Each pattern is searched in the heading in lower case, with punctuation turned to single blanks.
# The first match names the section.
names:
  hospital_course: |-
    ^(?!.*\b(ed|er|emergency|pre ?hospital|prenatal|antenatal)\b).*\bcourse\b|^(brief |clinical |narrative |case )?summary$
    |summary of (the )?(hospital|stay|admission|care)|(hospital|hospitalization|inpatient|stay) summary|progress in hospital|^bhc$
  administrative: |-
    \bdates?\b|^(patient )?(name|sex|age|gender)$|^(dob|mrn|cc list|service|time spent|signed( by)?|author|dictated by)$
    |^(unit|record) (no|number)|(?<!consulting )\b(physicians?|provider)\b|^attending$|^(pcp|surgeon|encounter( id)?)$
    |^(discharge|transfer|death) summary$|^(admitted|discharged)$
  allergies: 'allerg|adverse (drug )?reactions'
  code_status: 'code status|resuscitation status|advance directives?'
  pending_results: 'pending|outstanding'
  home_medications: '\b(home|admission|admit|preadmission|outpatient|prior) (medic|meds)|(medic\w+|meds) (on|at|upon|before|prior to) (admission|home)'
  discharge_medications: '(discharge|transfer|take home).*\b(medications?|medicines|meds|prescriptions)\b|\b(medications?|medicines|meds)\b.*(discharge|transfer|take home)'
  medications: '\b(medications?|medicines|meds)\b'
  past_medical_history: '^(?!.*(family|social|surgical)).*medical.*history|^pmhx?$|past history|^(?!post ?op).*comorbidit|diagnos[ie]s (prior to|before)'
  discharge_diagnosis: '(discharge|final|transfer|death).*diagnos[ie]s|diagnos[ie]s.*(discharge|transfer)|^(principal|primary|secondary|other|additional) diagnos[ie]s'
  admission_diagnosis: '(admission|admitting|admit|initial|provisional).*diagnos[ie]s|diagnos[ie]s.*admission'
  chief_complaint: 'complaints?$|^cc$|reasons? for (the )?(admission|hospitali[sz]ation|visit|transfer)|presenting problem'
  indication: '^indications?( for .*)?$|reasons? for (the )?(consult\w*|referral|exam\w*|study)'
  past_surgical_history: 'surgical history|^psh$|(past|previous|prior) (surger|operation)'
  social_history: 'social.*history|^(shx?|habits|social)$|personal history'
  family_history: 'family.*history|^fhx?$'
  history_of_present_illness: 'present(ing)? illness|history of (the )?present|^(hpi|hx)$|^(brief |clinical |admission )?history( and physical)?$'
  review_of_systems: 'review of (systems|symptoms)|systems? review|^ros$'
  discharge_exam: 'discharge.*\bexam|\bexam.*discharge'
  physical_exam: 'physical (exam|findings)|\bexam(ination)?$|\bexam\w* (on|at|upon)\b|^(pe|physical)$'
  vital_signs: '\bvitals?\b'
  follow_up: 'follow ?up|appointments?|aftercare'
  diet: '\bdiet\b'
  activity: '\bactivit(y|ies)\b'
  discharge_instructions: 'instructions?\b|advice to'
  discharge_condition: '\bconditions? (on|at|upon|of|and)\b|discharge (condition|status)|^condition$|status (on|at) discharge'
  discharge_disposition: 'disposition|^dispo$|discharge (destination|location)|discharged to'
  procedures: '^(?!.*\b(note|h and p|consult\w*|service|team)$).*\b(procedures?|operations?|surgery|surgeries)\b'
  consultations: '^consult(s|ations?|ants?|ing)\b|(inpatient|hospital) consult'
  results: '\b(labs?|laboratory|laboratories|results|investigations|studies|data|tests?|microbiology|pathology)\b'
  imaging: '\b(imaging|radiology|x rays?)\b'
  assessment_and_plan: '(assessment|impression)s?.*(plan|recommendation)|^a (and )?p$|^imp (and )?plan$'
  assessment: 'assessment$'
  impression: '^(\w+ )?(impressions?|conclusions?)$'
  diagnosis: 'diagnos[ie]s|problem list|^problems$'
  plan: '\b(plans?|recommendations?)\b|^recs$'
  subjective: '^(subjective|s|interval (history|events)|overnight events)$'
  objective: '^(objective|o)$'
  technique: '^technique$'
  comparison: '^comparisons?$'
  findings: 'findings$'

# A heading that is not in capitals has to be made of these words, or any phrase before a colon would pass.
words: |-
  a active activities activity additional administrative admission admit admitted admitting advance adverse advice after
  aftercare age allergies allergy and appointment appointments assessment at attending author before bhc birth brief by
  care case cc chief clinical code comorbidities comparison comparisons complaint complaints conclusion conclusions
  condition conditions consult consultants consultation consultations consulting consults course current data date dates
  death destination diagnoses diagnosis diagnostic dictated diet directive directives discharge discharged dispo
  disposition dob done drug during encounter events exam examination family fh fhx final findings follow followup for gender
  habits history home hospital hospitalisation hospitalization hpi hx icu id imp stop stopped discontinued hold held new changed illness imaging impression impressions in
  indication indications initial inpatient instruction instructions interval invasive investigations issues key lab
  laboratories laboratory labs list location main major medical medication medications medicines meds microbiology mrn
  name narrative no number o objective of on operation operations operative or other outpatient outstanding overnight p past
  pathology patient patients pcp pe pending performed personal pertinent physical physician plan plans pmh pmhx postoperative
  postpartum preadmission preoperative prescriptions present presenting previous primary principal prior problem problems
  procedure procedures progress provider provisional psh radiology reactions reason reasons recommendation recommendations
  record recs referral referring relevant results resuscitation review ros s secondary service sex sh shx signed
  significant signs social spent status stay studies study subjective summary surgeon surgeries surgery surgical
  symptoms system systems take technique test tests the this time to transfer treatment unit up upon visit vital vitals

# Headings that stay inside the section that they stand in, by that section's name.
subheadings:
  physical_exam|discharge_exam|review_of_systems|objective|vital_signs: |-
    ^(gen|vs|cvs?|gi|gu|ent|abd|ext|msk|cns|head|eyes?|ears?|nose|throat|mouth|neck|chest|lungs?|heart|back|spine|skin|gait)\b
    |^(general|vital|heent|card|pulm|resp|abdom|extrem|neuro|psych(?!.*history)|musculo|breast|rect|pelvi|genit|gastro|lymph|vascul)
    |^(constitution|endocrin|hemato|integument|derm|motor|sens|reflex|cranial|coordination|cerebell|mental|oral|appearance)
    |^(temp|pulse|blood pressure|weight|height|wound|incision|peripheral|(upper|lower) extrem|allergic|allergy immuno|immuno|urin|thyroid)
  diagnosis|discharge_diagnosis|admission_diagnosis|assessment|impression: '^(primary|secondary)$'

# A summary with this many of a form's fixed headings was written on that form, and nothing else in it is a heading.
form_threshold: 8
form:
  - Allergies
  - Attending
  - Service
  - Chief Complaint
  - Major Surgical or Invasive Procedure
  - History of Present Illness
  - Past Medical History
  - Social History
  - Family History
  - Physical Exam
  - Pertinent Results
  - Brief Hospital Course
  - Medications on Admission
  - Discharge Medications
  - Discharge Disposition
  - Discharge Diagnosis
  - Discharge Condition
  - Discharge Instructions
  - Followup Instructions
form_marks: [Major Surgical or Invasive Procedure, Followup Instructions]
