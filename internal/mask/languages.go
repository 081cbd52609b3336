package mask

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// passwordEndings end the name of a password, in the languages that are written in ASCII or
// that [translations] bring to it.
const passwordEndings = `password passwords pasword passwrd passwd passphrase pwd passwort kennwort wachtwoord contrasena contrasenya contrasenia senha motdepasse
	losenord adgangskode kodeord passord salasana haslo jelszo parola lozinka katasandi matkhau`

// translations give the ASCII for the words and marks that name or enclose a secret. They are
// undone like escapes, so every finder reads every language.
var translations = map[string]string{
	"password": "пароль пароля паролем парола лозинка κωδικός 密码 密碼 口令 パスワード 暗証番号 비밀번호 암호 סיסמה पासवर्ड รหัสผ่าน كلمة_المرور كلمة_السر رمز_عبور",
	"secret":   "секрет 密钥 密鑰 秘钥 私钥 シークレット 秘密鍵 비밀키",
	"token":    "токен 令牌 トークン 토큰",
	"Key":      "ключ キー",
	" is ":     "是 为 為 は 는",
	// Word processors and chat programs curl the quotes of what is pasted into them.
	`"`: "“ ” „ 「 」", "'": "‘ ’", ":": "：", "=": "＝", ", ": "， 、 。", " ": "\u00a0 \u3000",
	"a": "ậ ẩ", "e": "é è", "l": "ł", "n": "ñ", "o": "ö ó", "s": "ş",
}

type phrase struct{ foreign, ascii string }

var phrasesByInitial = sync.OnceValue(func() map[rune][]phrase {
	phrases := map[rune][]phrase{}
	for ascii, list := range translations {
		for foreign := range strings.SplitSeq(list, " ") {
			initial, _ := utf8.DecodeRuneInString(foreign)
			phrases[initial] = append(phrases[initial], phrase{foreign, ascii}, phrase{strings.ReplaceAll(foreign, "_", " "), ascii})
		}
	}
	return phrases
})

// translation returns the ASCII for what s starts with, in any case. The size is zero if there is none.
func translation(s string) (ascii string, size int) {
	initial, _ := utf8.DecodeRuneInString(s)
	if initial == utf8.RuneError {
		return "", 0
	}
	for _, p := range phrasesByInitial()[unicode.ToLower(initial)] {
		if len(s) >= len(p.foreign) && strings.EqualFold(s[:len(p.foreign)], p.foreign) {
			if unicode.IsUpper(initial) {
				return strings.ToUpper(p.ascii), len(p.foreign)
			}
			return p.ascii, len(p.foreign)
		}
	}
	return "", 0
}
