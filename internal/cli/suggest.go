package cli

import "strings"

// suggest writes a command that can be pasted into a shell.
func suggest(command string, args ...string) string {
	var words string
	for _, arg := range args {
		if strings.HasPrefix(arg, "-") && !strings.HasSuffix(command, " --") {
			command += " --"
		}
		words += " " + shellWord(arg)
	}
	return "sluice " + command + words
}

// shellWord quotes a word of a suggested command, if it needs that.
func shellWord(word string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.:/@%+=,"
	if word != "" && strings.Trim(word, plain) == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
