package cli

import (
	"fmt"
	"strings"
)

// otherCommands are what other tools call our commands.
var otherCommands = map[string]string{
	"flows": "list", "ls": "list", "ps": "list", "status": "get", "show": "get", "describe": "get", "logs": "history", "log": "history",
	"run": "start", "deploy": "apply", "register": "apply", "send": "signal", "emit": "publish", "stop": "cancel", "rm": "delete",
}

// explainMisuse adds the likely fix to an error of the parser. path is "sluice" and the commands that it had read.
func explainMisuse(err error, path []string) string {
	rest, unexpected := strings.CutPrefix(err.Error(), "unexpected argument ")
	word, _, _ := strings.Cut(rest, ",")
	switch {
	case unexpected && len(path) == 1 && otherCommands[word] != "":
		return fmt.Sprintf("there is no command %q; did you mean %q?", word, otherCommands[word])
	case unexpected && path[len(path)-1] == "start":
		return err.Error() + "; a flow's input goes after --input"
	}
	return err.Error()
}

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
