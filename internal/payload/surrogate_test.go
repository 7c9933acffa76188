package payload

import "testing"

func TestOnlyLoneSurrogatesAreReplaced(t *testing.T) {
	for text, want := range map[string]string{
		`"thanks \ud83c"`:        `"thanks \ufffd"`,
		`{"\uDF89":"\ud83c\n"}`:  `{"\ufffd":"\ufffd\n"}`,
		`"\ud83c\ud83c\udf89"`:   `"\ufffd\ud83c\udf89"`,
		`"\udf89\ud83c"`:         `"\ufffd\ufffd"`,
		`"\\ud83c \\\ud83c"`:     `"\\ud83c \\\ufffd"`,
		`"🎉 \uD83C\uDF89\ud7ff"`: `"🎉 \uD83C\uDF89\ud7ff"`,
		`"\ud83`:                 `"\ud83`,
		`\`:                      `\`,
	} {
		data := []byte(text)
		if got := ReplaceLoneSurrogates(data); string(got) != want || string(data) != text {
			t.Errorf("%s gives %s, want %s; the input became %s", text, got, want, data)
		}
	}
}
