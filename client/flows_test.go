package client_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

func TestResultDecodesOnlyACompletedFlow(t *testing.T) {
	var got map[string]any
	done := client.Flow{Status: client.Completed, Output: client.MustJSON(map[string]int64{"id": 731902846571930467})}
	if err := done.Result(&got); err != nil || fmt.Sprint(got) != "map[id:731902846571930467]" {
		t.Errorf("a completed flow gave %v, %v", got, err)
	}
	if err := done.Result(new(string)); err == nil {
		t.Error("an object fitted a string")
	}

	failure := &client.Failure{Category: "timeout"}
	if err := (&client.Flow{Status: client.Failed, Error: failure}).Result(&got); !errors.Is(err, failure) {
		t.Errorf("a failed flow gave %v", err)
	}
	running := client.Flow{Status: client.Running, Output: []byte("null")}
	if err := running.Result(&got); err == nil || !strings.Contains(err.Error(), "no output yet") {
		t.Errorf("a running flow gave %v", err)
	}
}

func TestMustJSONPanicsOnWhatJSONRefuses(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a NaN was encoded")
		}
	}()
	client.MustJSON(math.NaN())
}
