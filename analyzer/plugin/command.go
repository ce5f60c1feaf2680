package plugin

import (
	"go/build"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/taintvet/taintvet/internal/unit"
)

// A command is what golangci-lint run was asked to lint. A plugin is not told.
type command struct{ patterns, tags []string }

// parseCommand returns nil unless it is sure of the patterns and the tags, and taintvet may be on.
func parseCommand(args []string) *command {
	if len(args) == 0 || args[0] != "run" {
		return nil
	}
	c, config := new(command), ""
	for args = args[1:]; len(args) > 0; args = args[1:] {
		name, value, joined := strings.Cut(args[0], "=")
		if !strings.HasPrefix(name, "-") {
			c.patterns = append(c.patterns, args[0])
			continue
		}
		if !joined && takesValue(name) && len(args) > 1 {
			value, args = args[1], args[1:]
		} else if !joined && !isSwitch(name) {
			return nil
		}
		switch name {
		case "-c", "--config":
			config = value
		case "--build-tags":
			c.tags = append(c.tags, value)
		case "--enable-only", "-D", "--disable":
			if strings.Contains(value, unit.Name) != (name == "--enable-only") {
				return nil
			}
		case "--fast-only":
			return nil
		}
	}
	for i, pattern := range c.patterns {
		if strings.HasSuffix(pattern, ".go") || filepath.IsAbs(pattern) {
			return nil
		} else if !build.IsLocalImport(pattern) {
			c.patterns[i] = "./" + pattern
		}
	}
	tags, known := configuredTags(config)
	if c.tags = tagSet(append(tags, c.tags...)); !known {
		return nil
	}
	return c
}

func takesValue(flag string) bool {
	return strings.HasPrefix(flag, "--output.") && strings.HasSuffix(flag, ".path") || slices.Contains([]string{
		"-c", "--config", "-D", "--disable", "-E", "--enable", "--enable-only", "--default", "-j", "--concurrency", "--build-tags", "--color",
		"--timeout", "--modules-download-mode", "--issues-exit-code", "--path-prefix", "--path-mode", "--max-issues-per-linter",
		"--max-same-issues", "--new-from-rev", "--new-from-patch", "--new-from-merge-base",
	}, flag)
}

func isSwitch(flag string) bool {
	return slices.Contains([]string{
		"-v", "--verbose", "-n", "--new", "--fix", "--tests", "--show-stats", "--uniq-by-line", "--whole-files",
		"--allow-parallel-runners", "--allow-serial-runners",
	}, flag)
}

// configuredTags reads the named config, or else the only one in the working directory, where golangci-lint looks first.
func configuredTags(file string) (tags []string, known bool) {
	if found, _ := filepath.Glob(".golangci.*"); file == "" && len(found) == 1 {
		file = found[0]
	}
	if !slices.Contains([]string{".yml", ".yaml", ".json"}, filepath.Ext(file)) {
		return nil, false
	}
	var config struct {
		Run struct {
			Tags []string `yaml:"build-tags"`
		}
	}
	text, err := os.ReadFile(file)
	if err != nil || yaml.Unmarshal(text, &config) != nil {
		return nil, false
	}
	// golangci-lint also takes keys in other letter cases, and joined by dots.
	return config.Run.Tags, len(config.Run.Tags) > 0 || !strings.Contains(strings.ToLower(string(text)), "build-tags")
}

// tagSet returns the tags in some lists, sorted.
func tagSet(lists []string) []string {
	tags := strings.FieldsFunc(strings.Join(lists, ","), func(r rune) bool { return r == ',' || r == ' ' })
	slices.Sort(tags)
	return slices.Compact(tags)
}
