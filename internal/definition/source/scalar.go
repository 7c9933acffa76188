package source

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/sluiceflow/sluice/internal/payload"
)

// MaxRadixDigits bounds a hexadecimal or octal number, which is slow to convert.
const MaxRadixDigits = 1024

// The numbers of YAML 1.2's core schema.
var (
	decimal   = regexp.MustCompile(`^([-+]?)(?:([0-9]+)(\.[0-9]*)?|(\.[0-9]+))([eE][-+]?[0-9]+)?$`)
	radix     = regexp.MustCompile(`^(0x[0-9a-fA-F]+|0o[0-7]+)$`)
	notFinite = regexp.MustCompile(`^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$`)
)

// resolve returns a scalar as a JSON number, boolean or null, or "" if it is a string.
func resolve(n *yaml.Node) (string, error) {
	if n.Style&yaml.TaggedStyle == 0 {
		if n.Style != 0 || n.Tag == "!" {
			return "", nil
		}
		literal, _, err := resolvePlain(n.Value)
		return literal, err
	}
	switch n.Tag {
	case "!!str", "!!timestamp":
		return "", nil
	case "!!null", "!!bool", "!!int", "!!float":
		literal, tag, err := resolvePlain(n.Value)
		if err == nil && tag != n.Tag && (tag != "!!int" || n.Tag != "!!float") {
			err = fmt.Errorf("%s is not a %s; remove the tag", payload.Quote(n.Value), n.Tag)
		}
		return literal, err
	}
	return "", unknownTag(n.Tag)
}

func unknownTag(tag string) error {
	return fmt.Errorf("the tag %s has no meaning here; remove it, or quote a value that starts with !", payload.Quote(tag)) //nolint:staticcheck // the ! is the subject
}

func resolvePlain(text string) (literal, tag string, err error) {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return "null", "!!null", nil
	case "true", "True", "TRUE", "false", "False", "FALSE":
		return strings.ToLower(text), "!!bool", nil
	}
	switch {
	case !strings.ContainsAny(text[:1], "+-.0123456789"):
	case notFinite.MatchString(text):
		return "", "", fmt.Errorf("JSON has no number for %s; write a finite one, or quote it to make it text", text)
	case radix.MatchString(text):
		if len(text) > len("0x")+MaxRadixDigits {
			return "", "", fmt.Errorf("a hexadecimal or octal number has at most %d digits; quote it to make it text", MaxRadixDigits)
		}
		n, _ := new(big.Int).SetString(text, 0)
		return n.String(), "!!int", nil
	case decimal.MatchString(text):
		m := decimal.FindStringSubmatch(text)
		sign, whole, fraction, exponent := strings.TrimPrefix(m[1], "+"), strings.TrimLeft(m[2], "0"), m[3]+m[4], m[5]
		if tag = "!!float"; fraction == "." {
			fraction = ".0"
		} else if fraction+exponent == "" {
			tag = "!!int"
		}
		return sign + cmp.Or(whole, "0") + fraction + exponent, tag, nil
	}
	return "", "!!str", nil
}
