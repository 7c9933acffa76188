package console

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/sluiceflow/sluice"
)

//go:embed reference.html
var referencePage []byte

// Reference returns the page for /docs, which holds openapi.yaml as JSON for its script to draw.
// Serve it under Policy.
var Reference = sync.OnceValues(func() ([]byte, error) {
	var file yaml.Node
	if err := yaml.Unmarshal(sluice.OpenAPI, &file); err != nil {
		return nil, err
	}
	description, err := json.Marshal(ordered{file.Content[0]}) // it escapes "<", so no text can end the script element
	return bytes.Replace(referencePage, []byte("OPENAPI"), description, 1), err
})

// ordered writes YAML as JSON with its members in order, which decoding into a map would lose.
type ordered struct{ *yaml.Node }

func (n ordered) MarshalJSON() ([]byte, error) {
	switch {
	case n.Kind == yaml.SequenceNode:
		items := make([]ordered, len(n.Content))
		for i, item := range n.Content {
			items[i] = ordered{item}
		}
		return json.Marshal(items)
	case n.Kind == yaml.MappingNode:
		return n.object()
	case n.ShortTag() == "!!timestamp":
		return json.Marshal(n.Value)
	}
	var scalar any
	if err := n.Decode(&scalar); err != nil {
		return nil, err
	}
	return json.Marshal(scalar)
}

func (n ordered) object() ([]byte, error) {
	var members [][]byte
	for i := 0; i < len(n.Content); i += 2 {
		name, err := json.Marshal(n.Content[i].Value)
		if err != nil {
			return nil, err
		}
		value, err := json.Marshal(ordered{n.Content[i+1]})
		if err != nil {
			return nil, err
		}
		members = append(members, append(append(name, ':'), value...))
	}
	return append(append([]byte{'{'}, bytes.Join(members, []byte{','})...), '}'), nil
}
