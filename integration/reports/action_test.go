package reports_test

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rhysd/actionlint"
	"go.yaml.in/yaml/v3"
)

type action struct {
	Inputs map[string]struct{ Default string }
	Runs   struct {
		Steps []struct {
			ID, Shell, Run string
			Env            map[string]string
		}
	}
}

func readAction(t *testing.T) (a action) {
	must(t, yaml.Unmarshal([]byte(read(t, repository, "action.yml")), &a))
	return a
}

func lint(t *testing.T, workflow string) []*actionlint.Error {
	linter, err := actionlint.NewLinter(io.Discard, &actionlint.LinterOptions{})
	must(t, err)
	project, err := actionlint.NewProject(repository)
	must(t, err)
	errs, err := linter.Lint("workflow.yml", []byte(workflow), project)
	must(t, err)
	return errs
}

// actionlint checks an action's metadata, inputs and outputs through a workflow that uses it.
func TestDocumentedWorkflowPassesActionlint(t *testing.T) {
	workflow := regexp.MustCompile("(?s)```yaml\n(on: .*?)```").FindStringSubmatch(read(t, repository, "docs/ci.md"))[1]
	workflow = regexp.MustCompile(`taintvet/taintvet@\S+`).ReplaceAllString(workflow, "./")
	if errs := lint(t, workflow); len(errs) > 0 {
		t.Error(errs)
	}
	if len(lint(t, strings.Replace(workflow, "outputs.sarif", "outputs.serif", 1))) == 0 {
		t.Error("actionlint did not read action.yml")
	}
}

// It does not look into a composite action's steps, so they are made into a reusable workflow.
func TestStepsPassActionlint(t *testing.T) {
	type object = map[string]any
	a, inputs := readAction(t), object{}
	for name := range a.Inputs {
		inputs[name] = object{"type": "string"}
	}
	workflow, err := yaml.Marshal(object{
		"on":   object{"workflow_call": object{"inputs": inputs}},
		"jobs": object{"steps": object{"runs-on": "ubuntu-latest", "steps": a.Runs.Steps}},
	})
	must(t, err)
	if errs := lint(t, string(workflow)); len(errs) > 0 {
		t.Error(errs)
	}
}

// runAction does what a runner would, and returns the step's log, summary and outputs.
func runAction(t *testing.T, dir string, code int, with map[string]string) (log, summary, outputs string) {
	t.Helper()
	a, temp, inputs := readAction(t), t.TempDir(), map[string]string{}
	for name, input := range a.Inputs {
		inputs[name] = input.Default
	}
	maps.Copy(inputs, with)
	step := a.Runs.Steps[0]
	for name, expression := range step.Env {
		t.Setenv(name, inputs[strings.TrimPrefix(strings.Trim(expression, "${ }"), "inputs.")])
	}
	t.Setenv("RUNNER_TEMP", temp)
	t.Setenv("GITHUB_ACTION_PATH", repository)
	for _, name := range []string{"GITHUB_STEP_SUMMARY", "GITHUB_OUTPUT"} {
		t.Setenv(name, filepath.Join(temp, name))
		must(t, os.WriteFile(os.Getenv(name), nil, 0o666))
	}
	return run(t, dir, code, step.Shell, "-c", step.Run), read(t, temp, "GITHUB_STEP_SUMMARY"), read(t, temp, "GITHUB_OUTPUT")
}

func TestActionScript(t *testing.T) {
	matches := func(text, pattern string) {
		t.Helper()
		if !regexp.MustCompile(pattern).MatchString(text) {
			t.Errorf("no match for %s in\n%s", pattern, text)
		}
	}
	root := filepath.Dir(agent(t))
	run(t, root, 0, "git", "init", "-q")
	run(t, root, 0, "git", "add", ".")
	run(t, root, 0, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false", "commit", "-qm", "start")
	run(t, root, 0, "git", "update-ref", "refs/remotes/origin/main", "HEAD")

	// On a pull request old findings pass. This run builds its own taintvet.
	t.Setenv("GITHUB_BASE_REF", "main")
	_, summary, _ := runAction(t, root, 0, map[string]string{"working-directory": "agent"})
	matches(summary, "No blocking findings; 4 already at the merge base")

	t.Setenv("GITHUB_BASE_REF", "")
	with := map[string]string{"working-directory": "agent", "binary": taintvet, "args": "-trust file\n-fail-on high"}
	log, summary, outputs := runAction(t, root, 3, with)
	matches(log, `(?s)^::stop-commands::\w+\n.*\ntools/bash.go:.*\n::\w+::\n::error file=agent/tools/bash.go,line=19,`)
	matches(summary, `2 blocking findings \(2 high\); 1 not blocking`)
	matches(read(t, regexp.MustCompile("sarif=(.*)").FindStringSubmatch(outputs)[1]), `"uri": "agent/tools/bash.go"`)

	with["new-from-rev"] = "$(echo main)"
	log, _, outputs = runAction(t, root, 1, with)
	matches(log, `(?s)no revision "\$\(echo main\)".*\n::error title=taintvet::`)
	matches(outputs, `^$`)
}

func TestPreCommitHook(t *testing.T) {
	var hooks []struct{ Entry, Files string }
	must(t, yaml.Unmarshal([]byte(read(t, repository, ".pre-commit-hooks.yaml")), &hooks))
	for file, want := range map[string]bool{"a/b.go": true, "go.mod": true, ".taintvet.yml": true, ".taintvet-baseline.json": true, "README.md": false} {
		if regexp.MustCompile(hooks[0].Files).MatchString(file) != want {
			t.Errorf("a change to %s runs the hook: %t", file, !want)
		}
	}
	run(t, agent(t), 3, filepath.Join(filepath.Dir(taintvet), hooks[0].Entry))
}

func TestOwnWorkflowPassesActionlint(t *testing.T) {
	if errs := lint(t, read(t, repository, ".github/workflows/ci.yml")); len(errs) > 0 {
		t.Error(errs)
	}
}
