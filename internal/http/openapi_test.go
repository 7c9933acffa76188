package http

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/testkit/apicheck"
)

func TestOpenAPIFileIsValid(t *testing.T) {
	if err := apicheck.Document(t).Validate(t.Context()); err != nil {
		t.Fatal(err)
	}
}

func TestRouterAndOpenAPIAgreeOnRoutesRolesAndParameters(t *testing.T) {
	describe := func(pattern string, role any, query []string) string {
		return fmt.Sprint(pattern, " needs ", role, " and takes ", slices.Sorted(slices.Values(query)))
	}
	where := map[string]string{}
	for path, item := range apicheck.Document(t).Paths.Map() {
		for method, operation := range item.Operations() {
			var query []string
			for _, parameter := range operation.Parameters {
				if parameter.Value.In == openapi3.ParameterInQuery {
					query = append(query, parameter.Value.Name)
				}
			}
			where[describe(method+" "+path, operation.Extensions["x-role"], query)] = "openapi.yaml"
		}
	}
	for _, rt := range new(Server).routes() {
		if line := describe(rt.pattern, rt.role, rt.query); where[line] == "" {
			where[line] = "the router"
		} else {
			delete(where, line)
		}
	}
	for _, line := range slices.Sorted(maps.Keys(where)) {
		t.Errorf("only in %s: %s", where[line], line)
	}
}

func TestExamplesFitTheirSchemas(t *testing.T) {
	for name, schema := range apicheck.Document(t).Components.Schemas {
		for _, example := range schema.Value.Examples {
			text, err := json.Marshal(example)
			err = cmp.Or(err, apicheck.Conforms(schema.Value, text))
			switch name {
			case "DefinitionBody":
				_, refusal := definition.Parse(text)
				err = cmp.Or(err, refusal)
			case "Policy":
				if _, faults := policy.Parse(text, policy.StartLevel); faults != nil {
					err = faults[0]
				}
			}
			if err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestConformsNoticesWhatDiffers(t *testing.T) {
	schema := apicheck.Document(t).Components.Schemas["DefinitionVersion"].Value
	for _, text := range []string{`{"name":"a"}`, `{"name":"a","version":"1"}`, `{"name":null,"version":1}`, `{"name":"a","version":1,"more":1}`} {
		if apicheck.Conforms(schema, []byte(text)) == nil {
			t.Errorf("%s passed", text)
		}
	}
}
