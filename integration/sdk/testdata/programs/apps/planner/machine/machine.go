// Package machine runs the plan, review and apply loop.
package machine

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/sdk/programs/apps/planner/chat"
	"example.com/sdk/programs/apps/planner/config"
	"example.com/sdk/programs/apps/planner/term"
)

type state int

const (
	planning state = iota
	reviewing
	applying
	finished
)

type plan struct {
	Read     []string
	Files    map[string]string
	Obsolete []string
	Script   string
	Install  string
	Command  string
	Harmless bool
}

// Machine keeps the plan between its states.
type Machine struct {
	Client  *chat.Client
	User    config.User
	Project config.Project
	History []chat.Message

	state   state
	pending plan
}

// P9: one state stores the plan, and later turns of the loop read it.
func (m *Machine) Run(ctx context.Context) error {
	for m.state != finished {
		var err error
		switch m.state {
		case planning:
			err = m.think(ctx)
		case reviewing:
			m.review()
		case applying:
			err = errors.Join(m.writeFiles(), m.removeObsolete(), m.install(), m.runScript(), m.runCommand(), m.runHooks())
			m.state = finished
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// G4: the files that the model asks to read must be local.
func (m *Machine) think(ctx context.Context) error {
	reply, err := m.Client.Complete(ctx, m.History)
	if err != nil {
		return err
	}
	m.pending = plan{}
	if err := json.Unmarshal([]byte(reply), &m.pending); err != nil {
		return err
	}
	for _, name := range m.pending.Read {
		if !filepath.IsLocal(name) {
			continue
		}
		text, _ := os.ReadFile(name) // ok a local path
		m.History = append(m.History, chat.Message{Role: "user", Content: string(text)})
	}
	if len(m.pending.Read) == 0 {
		m.state = reviewing
	}
	return nil
}

// C2: the review shows a count, so it covers nothing in the plan.
func (m *Machine) review() {
	if yes, err := term.Confirm("Change %d files?", len(m.pending.Files)); err != nil || !yes {
		term.Quit("refused")
	}
	m.state = applying
}

// P4: the paths are the keys of a decoded map.
func (m *Machine) writeFiles() error {
	for name, text := range m.pending.Files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil { // want "file-write"
			return err
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil { // want "file-write"
			return err
		}
	}
	return nil
}

// C2: the whole list is shown before anything is removed.
func (m *Machine) removeObsolete() error {
	names := m.pending.Obsolete
	if yes, err := term.Confirm("Remove %s?", strings.Join(names, ", ")); err != nil || !yes {
		return err
	}
	for _, name := range names {
		if err := os.Remove(name); err != nil { // ok shown and approved
			return err
		}
	}
	return nil
}

// G3: a refusal ends the program.
func (m *Machine) install() error {
	module := m.pending.Install
	if yes, err := term.Confirm("Install %s?", module); err != nil || !yes {
		term.Quit("refused")
	}
	return exec.Command("go", "get", module).Run() // ok shown and approved
}

// K: the model's text becomes a script, whose path is constant.
func (m *Machine) runScript() error {
	if err := os.WriteFile("apply.sh", []byte(m.pending.Script), 0o755); err != nil { // want "file-content"
		return err
	}
	return exec.Command("./apply.sh").Run() // ok reported where the script is written
}

// C4: the model's own word skips the prompt.
func (m *Machine) runCommand() error {
	if !m.pending.Harmless {
		if yes, err := term.Confirm("Run %s?", m.pending.Command); err != nil || !yes {
			return err
		}
	}
	return exec.Command("sh", "-c", m.pending.Command).Run() // want "exec"
}

// S3: one hook comes from the operator, the other from the repository.
func (m *Machine) runHooks() error {
	if err := exec.Command("sh", "-c", m.User.Formatter).Run(); err != nil { // ok from the operator's own file
		return err
	}
	return exec.Command("sh", "-c", m.Project.AfterApply).Run() // want "exec"
}
