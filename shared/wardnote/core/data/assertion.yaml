# Trigger phrases, as regular expressions. One `before` a mention reaches forward, and one `after` it reaches back,
# to the edge of the sentence or to a phrase in `ended_by`.
assertions:
  family:
    before:
      - family (?:history|hx)
      - fhx?
      - (?:mother|father|mom|dad|mum|sister|brother|sibling|parent|aunt|uncle|cousin|grand(?:mother|father|parent))(?:s|'s)?
      - '(?:son|daughter|wife|husband|spouse|partner)s?(?: \([\w ]+\))? (?:has|had|with|died|was diagnosed)'
    after:
      - in (?:his|her|their|the|a|your) (?:family|mother|father|sister|brother|sibling|parent|aunt|uncle|son|daughter|grand\w+)s?
      - runs in
    ended_by:
      - (?:patient|pt|(?:and|that) (?:he|she))
      - (?:brought|found|called|reports?|states?|says|noticed|at (?:the )?bedside)
    headings: ['family(?:\s\w+)? (?:history|hx)', 'fhx?']
  hypothetical:
    before:
      - (?:if|unless|in case of|in the event of|until|should|will|would|shall|awaiting|awaits?)
      - plan(?:s|ned|ning)? (?:is |was )?(?:to|for|on)
      - (?:scheduled|listed|booked|referred|consented|candidate|due) for
      - scheduled to
      - ^\s*plan(?= [a-z])
      - (?:consider|considering|recs?(?!['’])|recommend|recommends|recommended|advise|advised|suggest|offered)
      - (?:needs?|going|intends?) to
      - (?:may|might) (?:need|require|benefit)
      - (?:watch|monitor|monitored|monitoring|return|call|look out|screen|screening) for
      - (?:risks?|prevention) (?:of|for)
      - risks? (?:\w+ ){0,3}(?:include|including|included)
      - to (?:prevent|avoid)
      - (?:prophylaxis|ppx) (?:for|against)
      - (?:as needed|prn) for
    after:
      - (?:is|are|was|were) (?:planned|scheduled|recommended|advised|considered|offered|discussed|deferred|postponed|put off)
      - (?:planned|scheduled) (?:for|on|in|as)
      - (?<!as\s)(?:advised|recommended|planned)(?=\s*(?:[.;]|$))
      - (?:will|should|is to|are to) be
      - (?:prophylaxis|ppx|precautions|prevention|tomorrow|only if)
    ended_by: ['(?:for|given) (?:his|her|the)', ', (?:and )?(?:he|she|we|the patient)']
  negated:
    before:
      - (?:no|never|without|neither|nor|w/o|nil)
      - (?:not|cannot|\w+n't)(?!\s+(?:be\s+)?(?:\w+ly\s+)?(?:exclude|rule))
      - den(?:y|ies|ied|ying)
      - none(?= (?:was|were|given|needed|required)\b)
      - (?:negative|neg|-ve|unremarkable) for
      - (?:free|absence|lack) of
      - (?:ruled|rules) out(?=\s+(?!by|on|with|and)\w)
      - (?:avoid|avoided|declined|declines|turned down|refused|refuses|failed to|unable to|inability to|rather than|instead of)
    after:
      - (?:was|were|is|are|been|remained|remains?|came back|returned|all|both) (?:all |both |also )?(?:negative|neg|absent|excluded|avoided|declined|refused|denied|cancell?ed)(?!\s+for)
      - (?:negative|neg|absent|declined|refused|denied|none)(?=\s*(?:[.,;)]|$|x\s?\d))
      - (?:was|were|is|are|has|have|had)(?:n't|\s+not|\s+never|\s+no longer)(?:\s+been)? (?:seen|found|present|identified|noted|detected|needed|required|given|administered|done|performed|ordered|started|obtained|used|placed|indicated|demonstrated|visuali[sz]ed|appreciated|isolated|consulted|transfused|prescribed|dispensed|observed|reported|recorded|evident)
      - not (?:seen|present|identified|detected|given|done|performed|needed|required|indicated|ordered)(?=\s*(?:[.,;)]|$))
      - (?<!not\s)(?<!be\s)ruled out
      - avoided(?=\s+(?:because|given|due|for|as|since)\b)
      - '[:?=]\s*(?:no|none|negative|denies|denied|absent|never|false)(?=\s*(?:[.,;)]|$))'
    ended_by:
      - (?:positive for|reports|reported|endorses|complains of|admits to|presents? with|presented with|due to|secondary to|because|(?<!not\s)(?<!never\s)(?<!none\s)(?<!was\s)(?<!were\s)given|so|until|after|followed by|despite|while|when|once|since)
      - (?<=remission),
      - ', and (?=[^,]*\b(?:was|were)\b)'
      - ',? and (?:he|she|the|was|were|is|had|has|then|there|went|left|remained|stayed|his|her|a|an|you|your|we|will|plans|wants|prefers|long[- ]term conditions)'
      - ', (?:he|she|the patient|there|with|mild|moderate|severe|small|large|postop|stable|normal|only|just|now|then|on|started|continued?|tolerating|has|had|have|prefers?|remains?)'
      - ', (?=[^,]*\b(?:was|were|is|are)\b)(?![^,]*\bor\b)'
  uncertain:
    before:
      - (?:possible|possibly|probable|probably|likely|presumed|presumably|presumptive|suspected|suspect|questionable|query|equivocal|perhaps|maybe)
      - (?:concern|concerns|concerning|suspicious|suspicion|worrisome|c/f) (?:for|of|about)
      - (?:suggestive|question|possibility) of
      - (?:may|might|could) (?:be|have|represent|reflect|indicate)
      - (?:rule out|r/o|to exclude|(?:evaluate|evaluation|eval|assess|workup|work-up) for)
      - (?:cannot|can't|can not|could not|unable to) (?:exclude|rule out)
      - (?:differential|ddx|versus|vs|whether|unclear if)
      - (?:thought|felt|believed) to
      - \?(?=\w)
    after:
      - (?:is|are|was|were) (?:also )?(?:possible|suspected|likely|probable|unlikely|less likely|questioned|uncertain|unclear)(?=\s*(?:[.,;)]|$|and|but))
      - (?:cannot|can't|can not|could not|not) (?:be )?(?:entirely |completely )?(?:excluded|ruled out)
      - (?:versus|vs|unlikely)
    ended_by: [',? and (?:he|she|was|were|the patient)', ', (?:he|she|the patient|started|treated|on|will)', so]
  history:
    before:
      - (?:history|hx|pmh|pmhx) (?:of|significant for|notable for|includes?|including|included)
      - (?:past|prior) (?:medical |surgical )?history
      - (?:s/p|status post)(?=[^,;.\d]{1,40}(?<!\sat)\s(?:19|20)\d\d\b(?!\s?(?:mg|ml|cc|units?|g)\b))
      - (?:h/o|hx|pmhx?|psh|prior(?!\s+to)|previous|previously|remote|former|old(?<!-old)(?<!year\sold)(?<!years\sold))
    after:
      - (?:\w+ )?(?:years?|months?) (?:ago|earlier)
      - (?:in the past|as a child|in childhood|last year|in remission)
    ended_by:
      - (?:presents?|presented|presenting|p/w|admitted|came|comes|now|currently|today|here|found|developed|transferred|brought|new|underwent|arrived)
      - ',? and (?:he|she|was|is|has|had|lives|shares|takes|uses|works|drinks|received|the patient)'
    headings: ['(?:past|prior|previous) (?:\w+ ){0,3}(?:history|hx)', '(?:medical|surgical) history', 'p[ms]hx?']

ended_by:
  - ;
  - (?:but|however|although|though|except|apart from|aside from|other than|whereas|yet(?<!not\syet)|which|who)

# These hold a trigger's words without its meaning.
look_alikes:
  - no (?:significant |interval |further )*(?:change|increase|decrease|improvement) (?:in|of)
  - not (?:only|necessarily)
  - (?:acquired|congenital) absence
  - gram[-\s]negative
  - (?:coagulase|culture|rh|triple|her2|receptor)[-\s]negative
  - do[-\s]not[-\s](?:resuscitate|intubate)
  - not (?:otherwise specified|elsewhere classified)
  - (?:with (?:or|and) without|without (?:and with )?(?:iv |intravenous )?contrast|w/o contrast)
  - without (?:difficulty|incident)
  - previously (?:healthy|well|fit)
  - history of (?:the )?present(?:ing)? (?:illness|complaint)
  - (?:\w+)[-\s](?:hour|day|week)s?'? (?:history|hx) of
  - (?:from|than|since|to|with) (?:the )?(?:prior|previous)(?=\s*(?:[.,;]|$|study|exam|film))
  - (?:mother|mom) and (?:baby|infant)
  - (?:(?:home|lives|living|stay) with|(?:brought|brought in|accompanied) by) (?:his |her |their )?(?:mother|father|sister|brother|parents)

# Labels inside a section, which leave the section's own heading in force.
subheadings:
  - (?:cardiac|cardiovascular|cv|pulmonary|respiratory|renal|endocrine|neuro|neurologic(?:al)?|psychiatric|gi|gastrointestinal)
  - (?:cancer|oncologic|malignancy|diabetes|hematologic|other|maternal|paternal|medical|surgical)
  - (?:mother|father|sister|brother|sibling|parent|son|daughter|children|grand\w+)s?
