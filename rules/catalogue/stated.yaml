# What an error's own message says to do, or names as being at fault. docs/rules.md says how this is read.
version: 1
rules:
  - id: advice/first
    role: marker
    inferred: true
    title: What goes before the fixes of every cause
    about: The first expression that matches a sentence of the decisive error gives the values, and the first fix that applies is shown.
    # Sentences that services and libraries add to any error.
    unless: ['the logs', 'worker logs', 'console logs', 'the log for', 'stack trace', 'traceback', 'contact ', 'file a bug', 'file an issue', 'open an issue',
      'report this', 'report it', 'report a bug', 'for more info', 'for more detail', 'for details', 'for help', 'refer to', 'please see', 'please visit', 'please read', 'please look', 'documentation',
      'troubleshoot', 'should not happen', 'should never', 'must never', 'please wait', 'please note', 'please check:', 'please verify that', 'possible causes', 'set --stacktrace', 'the -e switch', 'the -X switch',
      '--verbose', '--verbosity', 'gcloud feedback', 'previous errors', 'indices must be', 'bytes-like object', 'Unknown error', 'Unknown Source', 'errors above', 'the following arguments', '| sh', '| bash']
    extract:
      # It gives an order.
      - '(?:^|[:,;-] )(?:[Pp]lease,? |[Yy]ou (?:must|need to|have to|should|may need to) )(?P<order>(?:either |first |also |explicitly |only |re-?)?(?:try [a-z]+ing|set|use|specify|provide|pass|add|remove|install|upgrade|update|downgrade|enable|disable|call|run|create|choose|select|supply|define|configure|change|increase|reduce|decrease|rename|convert|implement|override|register|apply|include|switch|pick|give|make|ensure|consider|do not|migrate|annotate|wrap|declare|split|avoid|fix|correct) [^;]+?)(?:,? (?:see|as described|https?:|(?:and|or|then) (?:then )?(?:try again|retry))\b.*|; .*)?$'
      - '^(?P<order>(?:Either (?:set|use|specify|provide|pass|add|remove)|Use|Specify|Provide|Pass|Supply|Consider|Try [a-z]+ing|Make sure|Ensure|Increase|Reduce|Install|Upgrade|Remove|Rename|Switch to|Do not|Avoid) [^;:]+?)(?:,? (?:see|as described|(?:and|or|then) (?:then )?(?:try again|retry))\b.*|; .*)?$'
      - '^(?P<order>(?:Set|Add|Call|Run|Enable|Disable) (?:the |an? |it |--|[`''"]|\w+[_.(=]|[a-z]+[A-Z])[^;:]+?)(?:,? see\b.*|; .*)?$'
      - '(?:[,;:-] |\()(?P<order>(?:use|try|call|set) [^;]+? instead)\b'
      - '^(?P<purpose>(?:To|If you|In order to) [^,]+), (?:please |you (?:can|must|need to|should) )?(?P<means>(?:set|use|specify|provide|pass|add|remove|install|upgrade|enable|disable|call|run) [^;]+)$'
      - '[Dd]id you mean:? (?:to use )?(?P<meant>[^?]+)\?'
      - '[Dd]id you forget to (?P<order>[^?]+)\?'
      # Two settings clash.
      - '(?:^|: )(?P<rivals>[^:,;]+ (?:and|or) [^:,;]+?) (?:are mutually exclusive|(?:can ?not|can''t|may not|must not|should not) (?:both be \w+|be \w+ (?:together|at the same time|simultaneously)))'
      - '(?i:(?:can ?not|can''t|must not|may not) (?:\w+ )?(?:specify|set|use|provide|have|supply) both|(?:only|at most) one of) (?P<rivals>[^:;]+? (?:and|or) [^:,;]+?)(?: (?:can|may|should|must|is|at the same)\b.*|[,;:].*)?$'
      - '(?i:(?P<how_many>exactly one|at least one) of) (?P<choices>[^:;]+?) (?:must|should|needs to|has to|is required)'
      # Something is missing.
      - '(?:^|: )\.?(?P<method>(?:with|set|from|to|via)\w*\(\)) (?:is required|must be (?:called|set))'
      - '(?:^|: )(?P<empty>[^:,;]+?) (?:can ?not|can''t|must not|should not|may not) be (?:null|empty|None|blank|nil)(?: or \w+)?(?P<when> (?:when|if|for|in|with|unless) [^:,;]+)?(?:$|[,;:])'
      - '(?:^|: |, but )(?P<subject>[^:,;]+?) (?P<demand>(?:must|should|needs to|has to) be (?:set to|(?:specified|provided|given) as) [^:,;]+)'
      - '(?:^|: |, but )(?P<missing>[^:,;]+?) (?:(?:must|should|needs? to|ha(?:s|ve) to) be (?:set|provided|specified|given|supplied|defined|configured|present)|(?:is|are) (?:required|mandatory))(?P<when> (?:when|if|for|to|in|with|before|unless|while|via|using|as|by|on) [^:,;]+)?(?:$|[,;:])'
      - '(?:^|: )(?:No (?P<missing>[^:,;]+?) (?:(?:was|were|is|has been) )?(?:\w+ly )?(?:provided|specified|given|set|supplied|configured|defined)|Must (?:provide|specify|set|supply) (?P<missing>[^:,;]+?))(?P<when> (?:when|if|for|in|with) [^:,;]+)?(?:$|[,;:])'
      - '(?:^|: )[Mm]issing (?:a )?(?:required |mandatory )(?:value for )?(?:(?:[\w ]+): )?(?P<missing>[^:;]+)$'
      # It states a rule.
      - '(?:^|: )(?P<subject>[^:,;]+?) (?P<demand>(?:must|should|can only|can ?not|may not) [^:,;]*?\b(?P<limit_bytes>\d{4,}) bytes)'
      - '(?:^|: |, but )(?P<subject>[^:,;]+?) (?P<demand>(?:must|should|can only|may only|needs to|has to|can(?: ?not|''t) (?:start|end|contain|exceed|have|be (?:negative|zero|greater|less|larger|smaller|longer|more|used|applied|set|specified|combined))|may not (?:be|return|contain|have|exceed)) (?:[^,;:]|, [^bgwfa]|,\S|:\S)+?)(?:(?:[,;:]| -| \() ?(?:but|got|was|were|found|given|received|actual|instead|however|as per|see|not)\b.*| but .*|[;:] .*)?$'
      - '(?:^|: )(?P<needer>[^:,;]+?) (?:requires|needs) (?P<need>(?:an?|the|at least|exactly|that) [^:,;]+?|[^ :,;]+(?: [^ :,;]+)?)(?:(?:,| but| to be| if| when| for) .*)?$'
      - '(?:^| )(?:[Ee]xpect(?:ed|ing|s):? (?P<expected>[^:;]+?)|(?P<expected>[^ :;]+) expected)[,;]? (?:but )?(?:got|found|received|was given|was|instead got):? (?P<got>[^:;]+)$'
      - '(?:^|: )(?P<needer>[^:,;]+?) (?:only (?:supports|accepts|allows|works with)|(?:is|are) only (?:supported|available|allowed|valid) (?:in|for|with|on)|(?:supports|accepts) only) (?P<accepted>[^:;]+?)(?:,? but .*)?$'
      - '(?:^|: |, )Only (?P<accepted>[^:;]+?) (?:is|are) (?:currently )?(?:supported|allowed|accepted)'
      - '(?i:(?:supported|valid|allowed|accepted|possible|available) (?:\w+ )?(?:values|types|options|formats|modes|choices) (?:are|include):?|must be one of:?|expected one of:?) (?P<choices>[^;]+)$'
      # Something is refused.
      - '(?:^|: )(?:(?:Unsupported|Unknown|Unrecogni[sz]ed) (?P<kind>[\w/ -]+)|(?P<kind>[\w/ -]+?) (?:is )?not supported): ?(?P<value>[^ :,;]+)$'
      - '(?:^|: )(?P<refused>[^:,;]+?) (?:(?:is|are) )?(?:currently )?(?:not (?:yet |currently )?(?:supported|allowed|permitted)|is unsupported|no longer supported)(?: yet| here)?(?P<where> (?:in|for|with|by|on|when|as) [^:,;]+)?(?:$|[,;:])'
      - '(?:^|: )(?P<refuser>[^:,;]+?) (?:does not|doesn''t|do not) (?:yet |currently )?support (?P<refused>[^:,;]+(?:: ?[^ :,;]+)?)(?:$|[,;])'
      - '(?:^|: )(?:Unsupported|Unknown|Unrecogni[sz]ed) (?P<refused>(?:[\w/-]+ )*?(?:type|format|mode|option|parameter|method|scheme|encoding|codec|dialect|version|operation|strategy|field|column)(?:: ?| )[^ :,;]+)(?:$|[,;]| (?:for|in)\b)'
      # It names a thing.
      - '(?:^|: )(?:Invalid|Illegal|Malformed) (?P<bad_kind>[\w/ -]+): (?P<value>[^ ,;]+)$'
      - '(?:^|: )(?:Invalid|Illegal|Bad|Malformed) (?:value (?:for|of) )?(?:the )?(?P<named>(?:[\w/-]+ )*?(?:option|parameter|argument|property|flag|field|column|table|path|name|pattern|URL|URI|location|id|ID|format|spec|reference)(?:: ?| )(?:[''"`][^ ]+[''"`]|[^ ,;]*[\w][_./:-][^ ,;]*[^ ,;:]))'
      - '(?:^|[^,] [(''"`]?)(?P<flag>--[a-zA-Z][\w-]+)'
      - '\b(?P<named>(?i:option|parameter|property|field|column) (?:named? )?(?:''[\w.$-]+''|"[\w.$-]+"|`[\w.$-]+`|\[[\w.$-]+\]|[a-z]+(?:[A-Z_]\w+)+\b))'
    fixes:
      - {if: order, unless: not_yours, text: 'As the error says, {order}.'}
      - {if: means, unless: not_yours, text: 'As the error says, {means} {purpose}.'}
      - {if: meant, text: 'Check the spelling: you probably meant {meant}.'}
      - {if: rivals, unless: not_yours, text: 'Keep only one of {rivals}.'}
      - {if: how_many, unless: not_yours, text: 'Set {how_many} of {choices}.'}
      - {if: choices, unless: not_yours, text: 'Use one of these: {choices}.'}
      - {if: method, text: 'Call {method} where the transform is built.'}
      - {if: empty when, unless: not_yours well_known, text: 'Give {empty} a value, as is required {when}.'}
      - {if: empty, unless: not_yours well_known, text: 'Give {empty} a value.'}
      - {if: missing when, unless: not_yours well_known, text: 'Provide {missing}, as is required {when}.'}
      - {if: missing, unless: not_yours well_known, text: 'Provide {missing}.'}
      - {if: demand size_limit, unless: not_yours, text: 'Correct {subject}, which {demand} ({size_limit}).'}
      - {if: demand, unless: not_yours well_known, text: 'Correct {subject}, which {demand}.'}
      - {if: need, unless: not_yours well_known, text: 'Give {needer} what it requires: {need}.'}
      - {if: got, unless: not_yours well_known, text: 'Supply {expected} in place of {got}.'}
      - {if: accepted needer, unless: not_yours well_known, text: 'With {needer}, keep to {accepted}.'}
      - {if: accepted, unless: not_yours well_known, text: 'Keep to {accepted}.'}
      - {if: kind, unless: not_yours well_known, text: 'Use another {kind} than {value}.'}
      - {if: bad_kind, unless: not_yours well_known, text: 'Correct the {bad_kind} {value}.'}
      - {if: refuser, unless: not_yours well_known, text: 'Replace or leave out {refused}, which {refuser} cannot handle.'}
      - {if: where, unless: not_yours well_known, text: 'Avoid {refused}, for which there is no support {where}.'}
      - {if: refused, unless: not_yours well_known, text: 'Avoid {refused}, for which there is no support.'}
      - {if: named, unless: not_yours well_known, text: 'Start with the {named}, which the error names.'}
      - {if: flag, unless: not_yours well_known, text: 'Start with the option {flag}, which the error names.'}
