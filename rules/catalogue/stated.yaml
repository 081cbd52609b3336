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
      '--verbose', '--verbosity', 'gcloud feedback', 'previous errors', 'indices must be', 'bytes-like object', 'Unknown error', 'Unknown Source', 'errors above', 'the following arguments', '| sh', '| bash', 'that is not supported', 'Unknown server', 'Unknown reason']
    extract:
      # It gives an order.
      - '(?:^|[:,;-] )(?:[Pp]lease,? |[Yy]ou (?:must|need to|have to|should|may need to) )(?P<order>(?:either |first |also |explicitly |only |re-?)?(?:try [a-z]+ing|set|use|specify|provide|pass|add|remove|install|upgrade|update|downgrade|enable|disable|call|run|create|choose|select|supply|define|configure|change|increase|reduce|decrease|rename|convert|implement|override|register|apply|include|switch|pick|give|make|ensure|consider|do not|migrate|annotate|wrap|declare|split|avoid|fix|correct|check (?:that|if|whether)|verify|delete|replace|move|put|enter|assign|grant) [^;]+?)(?:,? (?:see|as described|https?:|(?:and|or|then) (?:then )?(?:try again|retry))\b.*|; .*)?$'
      - '^(?P<order>(?:Either (?:set|use|specify|provide|pass|add|remove)|Use|Specify|Provide|Pass|Supply|Consider|Try [a-z]+ing|Make sure|Ensure|Increase|Reduce|Install|Upgrade|Remove|Rename|Switch to|Do not|Avoid) [^;:]+?)(?:,? (?:see|as described|(?:and|or|then) (?:then )?(?:try again|retry))\b.*|; .*)?$'
      - '^(?P<order>(?:Set|Add|Call|Run|Enable|Disable) (?:the |an? |it |--|[`''"]|\w+[_.(=]|[a-z]+[A-Z])[^;:]+?)(?:,? see\b.*|; .*)?$'
      - '(?:[,;:-] |\()(?P<order>(?:use|try|call|set) [^;]+? instead)\b'
      - '^(?P<purpose>(?:To|If you|In order to) [^,]+), (?:please |you (?:can|must|need to|should) )?(?P<means>(?:set|use|specify|provide|pass|add|remove|install|upgrade|enable|disable|call|run) [^;]+)$'
      - '[Dd]id you mean to (?P<order>[^?]+)\?'
      - '[Dd]id you mean:? (?P<meant>[^?]+)\?'
      - '[Dd]id you forget to (?P<order>[^?]+)\?'
      # It lists what is valid.
      - '(?i:\b(?:(?:supported|valid|allowed|accepted|possible|available|permitted|known) (?:\w+ ){0,2}?(?:\w+s)(?: (?:are|include):?|:)|(?:must|should|has to) be one of|expect(?:ed|ing|s) (?:\w+ ){0,3}?one of)(?: the following(?: \w+)?)?:?)(?: |\b)(?P<choices>[^;]+?)(?:(?:,| -)? (?:but|got|found|not) .*)?$'
      - '^Expect(?:ing|ed):? (?P<choices>[(\[{][^;]+,[^;]+[)\]}])$'
      # Two settings clash.
      - '(?:^|: )(?P<rivals>[^:,;]+ (?:and|or) [^:,;]+?) (?:are mutually exclusive|(?:can ?not|can''t|may not|must not|should not) (?:both be \w+|be \w+ (?:together|at the same time|simultaneously)))'
      - '(?i:(?:can ?not|can''t|must not|may not) (?:\w+ )?(?:specify|set|use|provide|have|supply) both|(?:only|at most) one of) (?P<rivals>[^:;]+? (?:and|or) [^:,;]+?)(?: (?:can|may|should|must|is|at the same)\b.*|[,;:].*)?$'
      - '(?i:(?P<how_many>exactly one|at least one) of) (?P<choices>[^:;]+?) (?:must|should|needs to|has to|is required)'
      # Two counts differ.
      - '(?i)(?P<counts>(?:unequal|different|mismatch\S*(?: in)?(?: the)?) (?:number|count|length|size)s? (?:of|between) .+|\b(?:number|count|length|size) of .+ (?:does not|doesn''t|do not|did not|must|should) (?:match|equal|be equal|be the same).*|.+ (?:have|be|be of) the same (?:length|size|number).*)'
      # Something is missing.
      - '(?:^|: )\.?(?P<method>(?:with|set|from|to|via)\w*\(\)) (?:is required|must be (?:called|set))'
      - '(?:^|: )(?P<empty>[^:,;]+?) (?:can ?not|can''t|must not|should not|shouldn''t|may not) be (?:null|empty|None|blank|nil)(?: or \w+)?(?P<when> (?:when|if|for|in|with|unless) [^:,;]+)?(?:$|[,;:])'
      - '(?P<rule>[^:,;]+ (?:must|should|needs to|has to) be (?:set to|(?:specified|provided|given) as) [^:,;]+)'
      - '(?:^|: |, but )(?P<missing>[^:,;]+?) (?:(?:must|should|needs? to|ha(?:s|ve) to) be (?:set|provided|specified|given|supplied|defined|configured|present)|(?:is|are) (?:required|mandatory|needed)|(?:is |was |were )?not (?:provided|specified))(?P<when> (?:when|if|for|to|in|with|before|unless|while|via|using|as|by|on) [^:,;]+)?(?:$|[,;:])'
      - '(?:^|: )(?:[Nn]o (?P<missing>[^:,;]+?) (?:(?:was|were|is|has been) )?(?:\w+ly )?(?:provided|specified|given|set|supplied|configured|defined)|[Mm]ust (?:provide|specify|set|supply) (?P<missing>[^:,;]+?))(?P<when> (?:when|if|for|in|with) [^:,;]+)?(?:$|[,;:])'
      - '(?:^|: )[Mm]issing (?:a )?(?:required |mandatory )(?:value for )?(?:(?:[\w ]+): )?(?P<missing>[^:;]+)$'
      - '(?:^|: )(?P<absent>[^:,;]+?) (?:is|are) missing (?:for|from|in|on) (?P<holder>[^:,;]+)$'
      # It states a rule.
      - '(?P<rule>[^:,;]+? (?:must|should|can only|can ?not|may not) [^:,;]*?\b(?P<limit_bytes>\d{4,}) bytes)'
      - '(?:^|: |, )(?P<supported>[^:,;]+? (?:only (?:supports|accepts|allows|works with)|(?:is|are) (?:currently )?only (?:supported|available|allowed|valid)|(?:supports|accepts) only) [^:;]+|[Oo]nly [^:;]+? (?:is |are )?(?:currently )?(?:supported|allowed|accepted))'
      - '(?P<rule>(?:[^:,;]+? (?:must|should|can only|may only|can be either|needs? to|ha(?:s|ve) to|requires|can(?: ?not|''t) (?:start|end|contain|exceed|have|be (?:negative|zero|greater|less|larger|smaller|longer|more|used|applied|set|specified|combined))|may not (?:be|return|contain|have|exceed))|^Must|^Can only|^[Nn]eeds) [^;:]+|[^:,;]+? can(?: ?not|''t) be (?:negative|zero)$)'
      - '(?:^| )(?:[Ee]xpect(?:ed|ing|s):? (?P<expected>[^:;]+?)|(?P<expected>[^ :;]+) expected)[,;]? (?:but )?(?:got|found|received|was given|was|instead got) ?:? (?P<got>[^:;]+)(?:$|: )'
      - '(?i)^(?P<bound>(?:the )?(?:minimum|maximum|max|min)(?: \w+){0,3}(?: is|:) \d[^:;]*)$'
      - '(?P<excess>[^:,;]+ (?:contains|has|have|found) more than (?:1|one) [^:,;]+)'
      # Something is refused.
      - '(?:^|: )(?:(?:Unsupported|Unknown|Unrecogni[sz]ed) (?P<kind>[\w/ -]+)|(?P<kind>[\w/ -]+?) (?:is )?not supported): ?(?P<value>[^ :,;]+)$'
      - '(?P<refused>[^:,;]+? (?:not (?:yet |currently )?(?:supported|allowed|permitted)|is unsupported|no longer supported|(?:does not|doesn''t|do not) (?:yet |currently )?support)\b[^:,;]*|^Does not support [^:,;]+|(?:[^:,;]*\bu|U)nsupported [^:,;]+)'
      - '(?:^|: )(?P<unknown>(?:[Uu]nknown|[Uu]nrecogni[sz]ed) (?:[\w/-]+ )*?(?:type|format|mode|option|parameter|argument|method|scheme|encoding|codec|dialect|version|operation|strategy|field|column)s?(?:: ?| )[^:,;]+)'
      # It names a thing.
      - '(?i:(?:no files? (?:found |were found )?(?:match\w*|based on|for)|match any files)[\w ]*?:? )[''"]?(?P<pattern>(?:\w+:/)?/[^ ''",]+)'
      - '(?:^|: )(?P<value>[^ :,;]+) is not (?:an? )?(?:recogni[sz]able|recogni[sz]ed|valid|legal) (?:value for (?:the )?)?(?P<bad_kind>[\w<>-]+(?: [\w-]+)?)$'
      - '(?:^|: )(?:[Ii]nvalid|[Ii]llegal|[Mm]alformed) (?P<bad_kind>[\w/-]+(?: [\w/-]+){0,4})(?:,? (?:got|found|received))?: ?(?P<value>[^ ,;/][^ ,;]*)$'
      - '(?:^|: )(?:The )?(?:[Pp]rovided|[Gg]iven|[Ss]pecified|[Ss]upplied) (?P<invalid>[^:,;]+?) (?:is|are) (?:invalid|not valid|malformed)'
      - '(?:^|: )(?:Invalid|Illegal|Bad|Malformed) (?:value (?:for|of) )?(?:the )?(?P<invalid>(?:[\w/-]+ )*?(?:option|parameter|argument|property|flag|field|column|table|path|name|pattern|URL|URI|location|id|ID|format|spec|reference)(?:: ?| )(?:[''"`][^ ]+[''"`]|[^ ,;]*[\w][_./:-][^ ,;]*[^ ,;:]))'
      - '(?:^|: )(?i:can ?not|can''t|could not|couldn''t|unable to|failed to) parse (?:the )?(?P<unparsed>[^:,;]+?(?:: [^ :,;]+)?)(?: (?:as|to|into|from) [^:,;]+)?$'
      - '^(?P<wrong>(?:Invalid|Illegal) [\w -]+ (?:format|type|mode|name|path|value))$'
      - '(?:^|: )(?P<lacking>[^:,;]+? (?:has no|is missing|does not have an?) [^:,;]+|Missing [^:,;]+)'
      - '(?:^|[^,] [(''"`]?)(?P<flag>--[a-zA-Z][\w-]+)'
      - '\b(?P<named>(?i:option|parameter|property|field|column) (?:named? )?(?:''[\w.$-]+''|"[\w.$-]+"|`[\w.$-]+`|\[[\w.$-]+\]|[a-z]+(?:[A-Z_]\w+)+\b))'
    # Only brief captures are put in a new sentence. Anything else is quoted, after words that say what to do with it.
    fixes:
      - {if: order, unless: not_yours, text: 'As the error says, {order}.'}
      - {if: means, unless: not_yours, text: 'As the error says, {means} {purpose}.'}
      - {if: meant, text: 'Check the spelling: you probably meant {meant}.'}
      - {if: rivals, unless: not_yours, text: 'Keep only one of {rivals}.'}
      - {if: how_many, unless: not_yours, text: 'Set {how_many} of {choices}.'}
      - {if: choices, unless: not_yours, text: 'Use one of these: {choices}.'}
      - {if: method, unless: template, text: 'Call {method} where the transform is built.'}
      - {if: rule size_limit sentence, unless: not_yours, text: 'Stay within {size_limit}: "{sentence}".'}
      - {if: counts sentence, unless: not_yours well_known, text: 'Make the two counts equal: "{sentence}".'}
      - {if: when sentence, unless: not_yours well_known, text: 'Add what is missing: "{sentence}".'}
      - {if: empty brief, unless: not_yours well_known, text: 'Give {empty} a value.'}
      - {if: empty sentence, unless: not_yours well_known, text: 'Add what is missing: "{sentence}".'}
      - {if: missing brief, unless: not_yours well_known, text: 'Provide {missing}.'}
      - {if: missing sentence, unless: not_yours well_known, text: 'Add what is missing: "{sentence}".'}
      - {if: absent brief, unless: not_yours well_known, text: 'Add {absent} to {holder}.'}
      - {if: absent sentence, unless: not_yours well_known, text: 'Add what is missing: "{sentence}".'}
      - {if: lacking sentence, unless: not_yours well_known, text: 'Add what is missing: "{sentence}".'}
      - {if: supported sentence, unless: not_yours well_known, text: 'Use only what is supported: "{sentence}".'}
      - {if: rule sentence, unless: not_yours well_known, text: 'Follow this rule: "{sentence}".'}
      - {if: got sentence, unless: not_yours well_known, text: 'Change it to what is expected: "{sentence}".'}
      - {if: bound sentence, unless: not_yours well_known, text: 'Keep to the limit: "{sentence}".'}
      - {if: excess sentence, unless: not_yours well_known, text: 'Keep only one: "{sentence}".'}
      - {if: kind brief, unless: not_yours well_known, text: 'Replace {value} with a supported {kind}.'}
      - {if: kind sentence, unless: not_yours well_known, text: 'Remove or replace what is not supported: "{sentence}".'}
      - {if: refused sentence, unless: not_yours well_known, text: 'Remove or replace what is not supported: "{sentence}".'}
      - {if: unknown sentence, unless: not_yours well_known, text: 'Check the spelling, or use a supported value: "{sentence}".'}
      - {if: pattern, unless: not_yours well_known, text: 'Correct the path {pattern}, or put the files there: it matches no file.'}
      - {if: bad_kind brief, unless: not_yours well_known, text: 'Replace {value} with a valid {bad_kind}.'}
      - {if: bad_kind sentence, unless: not_yours well_known, text: 'Correct the value: "{sentence}".'}
      - {if: invalid brief, unless: not_yours well_known, text: 'Correct the {invalid}.'}
      - {if: invalid sentence, unless: not_yours well_known, text: 'Correct the value: "{sentence}".'}
      - {if: wrong sentence, unless: not_yours well_known, text: 'Correct the value: "{sentence}".'}
      - {if: unparsed sentence, unless: not_yours well_known, text: 'Correct the format of the value: "{sentence}".'}
      - {if: named, unless: not_yours well_known, text: 'Check the {named}, which the error names.'}
      - {if: flag, unless: not_yours well_known, text: 'Check the option {flag}, which the error names.'}
