package definition

import (
	"encoding/json"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/definition/inputschema"
	"github.com/sluiceflow/sluice/internal/definition/source"
)

// examples returns the YAML blocks of the language's documentation.
func examples(t testing.TB) (blocks []string) {
	t.Helper()
	for _, page := range []string{"language.md", "steps.md", "http.md", "failures.md", "signals.md", "policy.md", "long-flows.md", "waiting.md"} {
		text, err := os.ReadFile("../../docs/build/" + page)
		found := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(string(text), -1)
		if len(found) == 0 {
			t.Fatalf("%s has no examples: %v", page, err)
		}
		for _, match := range found {
			blocks = append(blocks, match[1])
		}
	}
	return blocks
}

func TestParseAndTheSchemaAcceptEveryExample(t *testing.T) {
	language, all := inputschema.New(Schema()), examples(t)
	for _, members := range rightSteps {
		all = append(all, oneStep(members))
	}
	for _, text := range all {
		if miss := language.Check(mustParse(t, text).JSON); miss != nil {
			t.Errorf("%v in\n%s", miss, text)
		}
	}
}

func TestTheSchemaRefusesTheShapesThatParseRefuses(t *testing.T) {
	language := inputschema.New(Schema())
	for _, c := range wrongShapes {
		doc, _, _ := source.Read([]byte(oneStep(c[0])))
		if miss := language.Check(doc.JSON); miss == nil || !strings.HasPrefix(miss.Pointer, "/steps/1") {
			t.Errorf("%s gives %v", c[0], miss)
		}
	}
}

func TestTheSchemaDescribesEveryFieldOfAStep(t *testing.T) {
	var language struct {
		Defs map[string]struct {
			Properties map[string]struct{ Description string }
		} `json:"$defs"`
	}
	if err := json.Unmarshal(Schema(), &language); err != nil {
		t.Fatal(err)
	}
	described := language.Defs["step"].Properties
	maps.DeleteFunc(described, func(_ string, p struct{ Description string }) bool { return p.Description == "" })
	if got := slices.Sorted(maps.Keys(described)); !slices.Equal(got, slices.Sorted(slices.Values(ofDefinitions.stepFields))) {
		t.Errorf("it describes %v", got)
	}
}
