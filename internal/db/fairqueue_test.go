package db

import (
	"strings"
	"testing"
)

// word is an item whose first letter is its namespace, and whose length is its size.
type word string

func (w word) bytes() int { return len(w) }

func TestNamespacesTakeTurnsAndTheLargestBacklogIsRefused(t *testing.T) {
	for name, c := range map[string]struct {
		maxRows, maxBytes       int
		pushed, served, refused string
	}{
		"turns":                        {9, 99, "a1 a2 a3 b1 b2 c1", "a1 b1 c1 a2 b2 a3", ""},
		"one namespace gets every row": {3, 99, "a1 a2 a3 a4", "a1 a2 a3", "a4"},
		"a flood makes way":            {4, 99, "a1 a2 a3 a4 b1 a5", "a1 b1 a2 a3", "a4 a5"},
		"two floods get half each":     {4, 99, "a1 a2 a3 a4 b1 b2 b3", "a1 b1 a2 b2", "a4 a3 b3"},
		"few large items make way":     {9, 13, "b1 b2 a1xxxxxx b3 b4", "b1 b2 b3 b4", "a1xxxxxx"},
		"a large item displaces none":  {9, 8, "a1 a2 b1xxxx", "a1 a2", "b1xxxx"},
		"a lone item may be too large": {9, 2, "a1xxxx", "a1xxxx", ""},
	} {
		t.Run(name, func(t *testing.T) {
			q := fairQueue[word]{maxRows: c.maxRows, maxBytes: c.maxBytes, byNamespace: map[int32]*backlog[word]{}}
			var served, refused []string
			for w := range strings.FieldsSeq(c.pushed) {
				q.push(int32(w[0]), word(w), func(w word) { refused = append(refused, string(w)) })
			}
			for q.rows > 0 {
				served = append(served, string(q.pop()))
			}
			if strings.Join(served, " ") != c.served || strings.Join(refused, " ") != c.refused {
				t.Errorf("served %v and refused %v, want [%s] and [%s]", served, refused, c.served, c.refused)
			}
			if q.bytes != 0 || len(q.turns)+len(q.byNamespace) != 0 {
				t.Errorf("the empty queue is %+v", q)
			}
		})
	}
}
