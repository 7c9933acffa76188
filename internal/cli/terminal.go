package cli

import (
	"os"

	"golang.org/x/term"
)

// usualColumns is the width of a terminal that does not give its own.
const usualColumns = 80

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// terminalWidth returns the columns of a terminal, or 0 for any other stream.
func terminalWidth(stream any) int {
	file, ok := stream.(*os.File)
	if !ok || !isTerminal(file) {
		return 0
	}
	if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 1 {
		return columns
	}
	return usualColumns
}
