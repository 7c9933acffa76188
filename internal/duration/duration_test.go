package duration

import (
	"math"
	"strings"
	"testing"
	"time"
)

func TestDurationsAreReadExactlyAndSaturate(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"0": 0, "0s": 0, "500ms": 500 * time.Millisecond, "1h30m": 90 * time.Minute, "1h 30m": 90 * time.Minute,
		"3d": 72 * time.Hour, "2w": 14 * day, "1.5d": 36 * time.Hour, ".5s": 500 * time.Millisecond, "010s": 10 * time.Second,
		" 5 s ": 5 * time.Second, "2562047h47m16.854775806s": Max - 1,
		"2562047h47m17s": Max, "99999999999999999999999d": Max,
	} {
		if got, err := Parse(text); err != nil || got != want {
			t.Errorf("%q gives %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestARefusedDurationNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"": "empty", "-1s": "negative", "30": "no unit", "1h30": "30 has no unit", "3 days": `"days" is not one of`,
		"1M": `"M" is not`, "soon": "needs a number", "1.2.3s": "needs a number", "1e9s": `"e" is not`, "1,5s": `"," is not`,
		strings.Repeat("1s", 33): "at most 64",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %q", text, err, want)
		}
	}
}

func TestSignedDurationsAreExactOrRefused(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"-3d": -72 * time.Hour, "+1w": 7 * day, "-1h30m": -90 * time.Minute, "-0": 0, "1\u03bcs": time.Microsecond,
		"P1DT12H": 36 * time.Hour, "-PT0,5S": -500 * time.Millisecond, "P2W": 14 * day, "PT5M": 5 * time.Minute, "P0Y0M3D": 3 * day,
		"9223372036854775807ns": Max, "-9223372036854775808ns": math.MinInt64,
	} {
		if got, err := ParseSigned(text); err != nil || got != want {
			t.Errorf("%q gives %v, %v; want %v", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"320000000000s": "292 years", "-320000000000s": "292 years", "P200000D": "292 years", "P1M": "no fixed length", "P1Y": "no fixed length",
		"P": "not ISO 8601", "P1DT": "not ISO 8601", "P1H": "not ISO 8601", "--1s": "needs a number", "-": "empty", "1h-5m": `"h-" is not`,
	} {
		if _, err := ParseSigned(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %q", text, err, want)
		}
	}
}

func TestTimeArithmeticStopsAtItsLimits(t *testing.T) {
	if FromMillis(math.MaxInt64) != Max || FromMillis(math.MinInt64) != 0 || FromMillis(1500) != 1500*time.Millisecond {
		t.Error("FromMillis wrapped or misread")
	}
	if got := After(Epoch(math.MaxInt64), Max); !got.Equal(latest) {
		t.Errorf("the latest time is %v", got)
	}
}

func FuzzParseAgreesWithTheStandardLibrary(f *testing.F) {
	for _, seed := range []string{"1h30m", "0.1ms", "3d", "-1s", "9223372036854775807ns", "1..s"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(got.String()); got < 0 || err != nil || again != got {
			t.Fatalf("%q gives %v, which reads back as %v, %v", text, got, again, err)
		}
		// It rounds each part, where Parse rounds the sum.
		if std, err := time.ParseDuration(text); err == nil && (got-std).Abs() > maxTextBytes {
			t.Fatalf("%q gives %v, not %v", text, got, std)
		}
	})
}
