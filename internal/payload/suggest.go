package payload

import "strings"

// Nearest returns the known word that word is most likely a typo of, or "" if
// none is close. Case, '_' and '-' do not count as differences.
func Nearest(word string, known []string) string {
	if len(word) > MaxNameBytes {
		return ""
	}
	word = foldName(word)
	best, fewest := "", 0
	for _, candidate := range known {
		if len(candidate) > MaxNameBytes {
			continue
		}
		other := foldName(candidate)
		edits := editDistance(word, other)
		partOf := min(len(word), len(other)) >= 3 && (strings.Contains(other, word) || strings.Contains(word, other))
		if (partOf || edits <= (max(len(word), len(other))+1)/3) && (best == "" || edits < fewest) {
			best, fewest = candidate, edits
		}
	}
	return best
}

var separators = strings.NewReplacer("_", "", "-", "")

func foldName(word string) string { return separators.Replace(strings.ToLower(word)) }

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range len(b) {
			change := old[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
