package mask

import "strings"

// tokenPrefixes gives, for the prefixes that vendors put on tokens, the least length of what follows.
var tokenPrefixes = []struct {
	prefixes string
	shortest int
}{
	{"ya29. GOCSPX- xoxb- xoxp- xoxa- xoxr- xoxs- xoxc- xoxe- xoxe. xapp- sk_live_ sk_test_ rk_live_ rk_test_ whsec_ sk-proj- sk-ant- sk-svcacct-", 10},
	{"ghp_ gho_ ghs_ ghu_ ghr_ github_pat_ glpat- glrt- gldt- glptt- glsa_ dckr_pat_ pypi-Ag AstraCS: AGE-SECRET-KEY- shpat_ shpss_ shpca_", 10},
	{"AIza hvs. hvb. dop_v1_ doo_v1_ sq0atp- sq0csp- NRAK- NRII- PMAK- ATATT lin_api_ sntrys_ sntryu_ pscale_pw_ pscale_tkn_ xkeysib- dp.st. dp.pt.", 12},
	{"1//0 4/0A sk- hf_ npm_ SG. dapi dt0c01. AKCp glc_ gsk_ sbp_ pul- pcsk_ cflt EAAB EAAC FwoGZXIvYXdz IQoJb3JpZ2lu", 24},
}

var (
	tokenBytes = bytesOf(alnumChars + "_.-+/=:~")
	idBytes    = bytesOf(capitalChars + digitChars)
)

func tokenTriggers() []trigger {
	list := []trigger{{"eyJ", webToken}, {"kty", webKey}, {"AKIA", awsKey}, {"ASIA", awsKey}, {"bearer ", schemeToken}, {"basic ", schemeToken}}
	for _, group := range tokenPrefixes {
		for prefix := range strings.FieldsSeq(group.prefixes) {
			list = append(list, trigger{prefix, func(s string, at int) []span { return prefixedToken(s, at, prefix, group.shortest) }})
		}
	}
	return list
}

func startsWord(s string, at int, prefix string) bool {
	return strings.HasPrefix(s[at:], prefix) && !alnums.at(s, at-1)
}

func prefixedToken(s string, at int, prefix string, shortest int) []span {
	if !startsWord(s, at, prefix) {
		return nil
	}
	rest := strings.TrimRight(s[at+len(prefix):tokenBytes.skip(s, at+len(prefix))], ".:")
	// A short prefix also starts names and paths.
	if len(rest) < shortest || len(prefix) <= 4 && prefix != "AIza" && !isGenerated(rest[:shortest]) && alnums.skip(rest, 0) < shortest {
		return nil
	}
	return []span{{at, at + len(prefix) + len(rest)}}
}

// webToken finds a JSON web token: base64 parts joined by dots, of which the first is a JSON object.
func webToken(s string, at int) []span {
	const shortest, longestHeader = 30, window / 2
	if !startsWord(s, at, "eyJ") {
		return nil
	}
	token := strings.TrimRight(s[at:nameBytes.skip(s, at)], ".")
	if len(token) < shortest || !strings.Contains(token, ".") && (len(token) < longestHeader || !strings.HasPrefix(token, "eyJhbGci")) {
		return nil
	}
	return []span{{at, at + len(token)}}
}

// awsKey finds an access key id, and the secret key that is often printed next with no name.
func awsKey(s string, at int) []span {
	const idLength, keyLength = 20, 40
	id := span{at, idBytes.skip(s, at)}
	if id.end-id.start != idLength || alnums.at(s, at-1) || alnums.at(s, id.end) {
		return nil
	}
	start := keyBytes.next(s, id.end)
	if key := (span{start, keyBytes.skip(s, start)}); key.end-key.start == keyLength || isGenerated(key.of(s)) && !strings.ContainsAny(key.of(s), "=/") {
		return []span{id, key}
	}
	return []span{id}
}

// schemeToken finds what follows "Bearer" or "Basic" where no header is named.
func schemeToken(s string, at int) []span {
	start := spaces.skip(s, letters.skip(s, at))
	token := span{start, tokenBytes.skip(s, start)}
	if text := token.of(s); isGenerated(text) && !isHarmless(text) || isLogin(decodeBase64(text)) {
		return []span{token}
	}
	return nil
}
