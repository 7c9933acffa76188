package deploy_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/otlptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/testkit/sdktest"
)

const chart = "helm/sluice"

// optional turns on every object that the chart can make.
const optional = "podMonitor.enabled=true,prometheusRule.enabled=true,worker.autoscaling.enabled=true,worker.autoscaling.prometheusURL=http://prometheus.invalid"

// object has the fields of Kubernetes objects that the tests read.
type object struct {
	Kind     string
	Metadata struct{ Name string }
	Spec     struct {
		Replicas *int
		Selector map[string]any
		Ports    []struct {
			TargetPort string `yaml:"targetPort"`
		}
		Template struct {
			Metadata struct{ Labels map[string]string }
			Spec     pod
		}
		Groups   []struct{ Rules []any }
		Triggers []struct{ Metadata struct{ Query string } }
	}
}

type pod struct {
	Grace    int `yaml:"terminationGracePeriodSeconds"`
	Security struct {
		NonRoot bool `yaml:"runAsNonRoot"`
	} `yaml:"securityContext"`
	Containers []container
}

type container struct {
	Command []string
	Env     []struct {
		Name, Value string
		From        struct {
			Secret struct{ Name, Key string } `yaml:"secretKeyRef"`
		} `yaml:"valueFrom"`
	}
	Ports []struct {
		Name   string
		Number int `yaml:"containerPort"`
	}
	Startup   probe `yaml:"startupProbe"`
	Liveness  probe `yaml:"livenessProbe"`
	Readiness probe `yaml:"readinessProbe"`
}

type probe struct {
	Get struct{ Path, Port string } `yaml:"httpGet"`
}

// helm runs a command that needs no cluster, and returns its output or its complaint.
func helm(t *testing.T, args ...string) (string, error) {
	t.Helper()
	sdktest.DependOn(t, chart+"/*.*", chart+"/templates/*")
	command := exec.CommandContext(t.Context(), pgtest.Need(t, "helm"), args...)
	command.Env = []string{"HOME=" + t.TempDir()}
	var complaint bytes.Buffer
	command.Stderr = &complaint
	out, err := command.Output()
	if err != nil {
		err = fmt.Errorf("helm %s: %w\n%s%s", args[0], err, out, &complaint)
	}
	return string(out), err
}

// render gives the chart's objects by kind and name.
func render(t *testing.T, values string) map[string]object {
	t.Helper()
	text, err := helm(t, "template", "sluice", chart, "--set", values)
	objects := map[string]object{}
	for decoder := yaml.NewDecoder(strings.NewReader(text)); err == nil; {
		var o object
		if err = decoder.Decode(&o); o.Kind != "" {
			objects[o.Kind+"/"+o.Metadata.Name] = o
		}
	}
	if !errors.Is(err, io.EOF) {
		t.Fatal(err)
	}
	return objects
}

func TestTheChartLintsAndRefusesWrongValues(t *testing.T) {
	t.Parallel()
	for _, values := range []string{"", optional} {
		if _, err := helm(t, "lint", "--strict", chart, "--set", values); err != nil {
			t.Error(err)
		}
	}
	for values, want := range map[string]string{
		"worker.replica=3":                 "replica",
		"api.podLabels.tier=1":             "podLabels/tier",
		"worker.autoscaling.minReplicas=0": "minReplicas",
		"worker.autoscaling.enabled=true":  "needs podMonitor.enabled",
		"settings.SLUICE_SECRET_KEY=text":  "set secrets.secretKey instead",
		"api.resources.limits.memory=1.5G": "whole Mi or Gi",
	} {
		if _, err := helm(t, "template", "sluice", chart, "--set", values); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", values, err)
		}
	}
}

func TestTheChartsObjectsFitTogether(t *testing.T) {
	t.Parallel()
	objects := render(t, optional+",worker.shutdownGraceSeconds=100")
	for name, want := range map[string]string{
		"Service/sluice-api": "api", "PodDisruptionBudget/sluice-api": "api", "PodDisruptionBudget/sluice-worker": "worker",
		"Deployment/sluice-api": "api", "Deployment/sluice-worker": "worker", "PodMonitor/sluice": "api worker",
	} {
		selector := objects[name].Spec.Selector
		if labels, ok := selector["matchLabels"].(map[string]any); ok {
			selector = labels
		}
		selected := slices.DeleteFunc([]string{"api", "worker"}, func(program string) bool {
			for key, value := range selector {
				if objects["Deployment/sluice-"+program].Spec.Template.Metadata.Labels[key] != value {
					return true
				}
			}
			return len(selector) == 0
		})
		if strings.Join(selected, " ") != want {
			t.Errorf("%s selects %v, not %s", name, selected, want)
		}
	}
	// The figures are those of docs/run/deployment.md.
	const hungDatabase, lastSpans = 41, 2
	for program, work := range map[string]int{"api": 5 + 12, "worker": 100} {
		if pod := objects["Deployment/sluice-"+program].Spec.Template.Spec; pod.Grace <= work+hungDatabase+lastSpans || !pod.Security.NonRoot {
			t.Errorf("the %s may run as root, or its grace period of %d s is too short", program, pod.Grace)
		}
	}
	if objects["Deployment/sluice-worker"].Spec.Replicas != nil {
		t.Error("each upgrade would undo the autoscaler's work")
	}
	rules := 0
	for _, group := range objects["PrometheusRule/sluice"].Spec.Groups {
		rules += len(group.Rules)
	}
	if rules != len(alerts(t)) {
		t.Errorf("the PrometheusRule has %d of %d alerts", rules, len(alerts(t)))
	}

	var example object
	if err := yaml.Unmarshal([]byte(read("keda.yaml")), &example); err != nil {
		t.Fatal(err)
	}
	test := fmt.Sprintf(read("testdata/scaling_test.yml"), objects["ScaledObject/sluice-worker"].Spec.Triggers[0].Metadata.Query, example.Spec.Triggers[0].Metadata.Query)
	path := filepath.Join(t.TempDir(), "test.yml")
	if err := os.WriteFile(path, []byte(test), 0o600); err != nil {
		t.Fatal(err)
	}
	promtool(t, "", "test", "rules", path)
}

func TestTheProgramsRunAsTheChartSays(t *testing.T) {
	t.Parallel()
	pgtest.Need(t, "helm")
	programs := map[string]string{"api": apptest.Binary(t, "cmd/api"), "worker": apptest.Binary(t, "cmd/worker")}
	secrets := map[string]string{
		"database/uri": pgtest.URL(t), "sluice/api-key": apptest.Key, "sluice/secret-key": apptest.SecretKey, "sluice/next-key": apptest.SecretKey + "-next",
	}
	collector, ports := otlptest.Start(t), freePorts(3)
	objects := render(t, fmt.Sprintf("listenAddress=127.0.0.1,api.port=%d,api.metricsPort=%d,worker.metricsPort=%d,", ports...)+
		"secrets.databaseURL.name=database,secrets.databaseURL.key=uri,secrets.previousSecretKey.key=next-key,"+
		"worker.slots=7,worker.resources.limits.memory=1Gi,settings.SLUICE_LOG_LEVEL=warn,settings.OTEL_EXPORTER_OTLP_ENDPOINT="+collector.URL)

	containers, processes := map[string]container{}, map[string]*exec.Cmd{}
	for name := range programs {
		c := objects["Deployment/sluice-"+name].Spec.Template.Spec.Containers[0]
		containers[name], processes[name] = c, c.start(t, programs, secrets)
	}
	for name, c := range containers {
		for _, p := range []probe{c.Startup, c.Liveness, c.Readiness} {
			pgtest.Eventually(t, fmt.Sprint("the ", name, " passes ", p), func() bool {
				reply, err := http.Get(c.url(t, p.Get.Port) + p.Get.Path)
				return err == nil && reply.Body.Close() == nil && reply.StatusCode == http.StatusOK
			})
		}
	}

	api := must(client.New(containers["api"].url(t, objects["Service/sluice-api"].Spec.Ports[0].TargetPort), apptest.Key))
	if _, _, err := api.PutDefinition(t.Context(), "link", []byte(`steps: [{name: a, activity: {name: echo, input: "${signal_url('go')}"}}]`), nil); err != nil {
		t.Fatal(err)
	}
	if f := must(api.Run(t.Context(), client.Start{Definition: "link"})); !strings.HasPrefix(string(f.Output), `"http://sluice-api.default.svc:80/`) {
		t.Errorf("the flow is %s, with the output %s", f.Status, f.Output)
	}
	collector.Await("flow link")
	metrics := scrape(t, apptest.Process{MetricsURL: containers["worker"].url(t, "metrics")})
	if slots, memory := metrics.gauge("sluice_worker_slots"), metrics.gauge("go_gc_gomemlimit_bytes"); slots != 7 || memory != 819<<20 {
		t.Errorf("the worker has %v slots and %v bytes", slots, memory)
	}
	for name, process := range processes {
		if err := errors.Join(process.Process.Signal(syscall.SIGTERM), process.Wait()); err != nil {
			t.Errorf("stopping the %s: %v", name, err)
		}
	}
}

// start runs a container's program with nothing but the container's variables.
func (c container) start(t *testing.T, programs, secrets map[string]string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), programs[c.Command[0]], c.Command[1:]...)
	for _, variable := range c.Env {
		if from := variable.From.Secret; from.Name != "" {
			if variable.Value = secrets[from.Name+"/"+from.Key]; variable.Value == "" {
				t.Fatalf("%s refers to %v, which does not exist", variable.Name, from)
			}
		}
		command.Env = append(command.Env, variable.Name+"="+variable.Value)
	}
	command.Stderr = t.Output()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() })
	return command
}

func (c container) url(t *testing.T, port string) string {
	for _, p := range c.Ports {
		if p.Name == port {
			return fmt.Sprint("http://127.0.0.1:", p.Number)
		}
	}
	t.Fatalf("%v has no port %q", c.Command, port)
	return ""
}

func freePorts(n int) (ports []any) {
	for range n {
		listener := must(net.Listen("tcp", "127.0.0.1:0"))
		defer func() { _ = listener.Close() }()
		ports = append(ports, listener.Addr().(*net.TCPAddr).Port)
	}
	return ports
}
