package flowtest

import (
	"encoding/json"
	"regexp"

	"go.yaml.in/yaml/v4"

	"github.com/sluiceflow/sluice/internal/payload"
)

// maxInlineBytes is the size of the largest list or object that is written on one line.
const maxInlineBytes = 72

// Text is quoted unless it surely reads back as text: it begins with a letter and is no keyword, or it is a duration.
var (
	plainText = regexp.MustCompile(`^([A-Za-z_]([\w./ -]*\w)?|(\d+(d|h|m|s|ms))+)$`)
	keyword   = regexp.MustCompile(`(?i)^(true|false|null)$`)
)

// toYAML writes JSON for people, with its order and its numbers as they are.
func toYAML(raw json.RawMessage) ([]byte, error) {
	return yaml.Dump(yamlNode(node{Raw: raw}), yaml.WithIndent(2), yaml.WithCompactSeqIndent(false), yaml.WithLineWidth(-1))
}

func yamlNode(n node) *yaml.Node {
	out := &yaml.Node{Kind: yaml.SequenceNode}
	switch {
	case payload.IsString(n.Raw):
		return yamlText(payload.Unquote(n.Raw))
	case payload.IsObject(n.Raw):
		out.Kind = yaml.MappingNode
	case !payload.IsArray(n.Raw):
		return &yaml.Node{Kind: yaml.ScalarNode, Value: string(n.Raw)}
	}
	if len(n.Raw) <= maxInlineBytes {
		out.Style = yaml.FlowStyle
	}
	for name, child := range n.Children() {
		if out.Kind == yaml.MappingNode {
			out.Content = append(out.Content, yamlText(name))
		}
		out.Content = append(out.Content, yamlNode(child))
	}
	return out
}

func yamlText(text string) *yaml.Node {
	out := &yaml.Node{Kind: yaml.ScalarNode, Value: text}
	if !plainText.MatchString(text) || keyword.MatchString(text) {
		out.Style = yaml.DoubleQuotedStyle
	}
	return out
}
