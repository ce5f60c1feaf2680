package shapes

import (
	"slices"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/internal/model"
)

// shape reads a shape in which «» is a hole, «1» a hole with an identity,
// «home» and «config» are directories, and «NAME» is a variable.
func shape(text string) (s model.Shape) {
	for text != "" {
		constant, rest, found := strings.Cut(text, "«")
		if constant != "" {
			s = append(s, model.Piece{Kind: model.Constant, Text: constant})
		}
		var name string
		switch name, text, _ = strings.Cut(rest, "»"); {
		case !found:
		case name == "home":
			s = append(s, model.Piece{Kind: model.HomeDir})
		case name == "config":
			s = append(s, model.Piece{Kind: model.ConfigDir})
		case name == "":
			s = append(s, model.Piece{})
		case len(name) == 1:
			s = append(s, model.Piece{ID: uint32(name[0])})
		default:
			s = append(s, model.Piece{Kind: model.EnvVar, Text: name})
		}
	}
	return s
}

func TestPredicates(t *testing.T) {
	globs := []string{"~/.agent/**", "/var/lib/agent", "$HOME/.config/app/*.json", ".github/**"}
	for _, tt := range []struct {
		name    string
		f       func(model.Shape) bool
		yes, no []string
	}{
		{
			"EndsHost", EndsHost,
			[]string{"https://h/", "«»/v1/", "«»/api?q=", "/v1/", "«»/", "https://«»:«»/", "https://h?q=", "«»?q="},
			[]string{"", "https://", "«»://", "https://h", "«»", "/", "//", "https:/", "https://h:", "https:///"},
		},
		{
			"first", func(s model.Shape) bool { first, _ := InLine(s); return first },
			[]string{"", " ", "ls; ", "a | ", "a && ", "a\n", "(", "echo `", "echo $(", `echo "$(`, "A=b ", "eval echo ", "exec ",
				"sudo -u root ", "env A=b ", "ls | xargs -n 1 ", "sh -c ", "sh -c 'ls ", "«»", "./bin/", "if ", "timeout 5s ",
				"python3 -c ", "bash ", "ssh box ls ", "> out ", "docker exec box sh -c ", "find . -exec "},
			[]string{"ls ", "«» ", "A=b ls ", "sudo -u root ls ", "cd x && ls -l ", "echo ';' ", `echo \; `, "echo $(date) ",
				"ls 2>&1 ", "ls | xargs grep ", "bash run.sh ", "ls # note\nwc ", "grep --file="},
		},
		{
			"quoted", func(s model.Shape) bool { _, quoted := InLine(s); return quoted },
			[]string{"ls '", `ls "a`, `ls "it's `, `ls \`, "cat <<EOF\n", "ls # ", "echo `ls "},
			[]string{"ls ", "ls 'a' ", `ls \' `, `ls '\' `, `echo "$(ls `, "cat <<< ", "ls a#b "},
		},
		{
			"OperatorFile", OperatorFile,
			[]string{"«config»/app/«»", "«home»/.app/x", "«HOME»/.netrc", `«USERPROFILE»\.app`, "~/.app", "$HOME/.app", "${HOME}/.app",
				"$XDG_CONFIG_HOME/app", "/etc/«»", "/proc/self/status", "/run/secrets/key", "«KUBECONFIG»", "«API_TOKEN_FILE»", "«LOCALAPPDATA»/app"},
			[]string{"", "«»", "config.yaml", ".app/x", "«home»/notes", "«home»/«»", "«home»/./x", "/etcetera", "/etc«»", "/etc/../tmp/x",
				"«GITHUB_EVENT_PATH»", "«TOKENIZER_PATH»", "«»/.app", "/proc/self/cwd/x", "«KUBECONFIG»/../x"},
		},
		{
			"Obeyed", Obeyed,
			[]string{"AGENTS.md", "«home»/.pilot/PILOT.md", "«»/claude.MD", "«».sh", "«home»/.bashrc", `«»\.git\hooks\«»`, ".github/workflows/«».yml",
				"/etc/cron.d/job", "«home»/.ssh/config", ".env", ".env.local", "«»/.mcp.json"},
			[]string{"", "«»", "AUTHORS.md", "«».md", ".md", ".pilot/notes.md", ".memory/memory.md", "notes.txt", ".env.example", "a.sh/«»", "a.sh.txt", ".github/README.md"},
		},
		{
			"Protected", func(s model.Shape) bool { return Protected(s, globs) },
			[]string{"«home»/.agent/a/«»", "«HOME»/.agent", "/var/lib/agent/x", "/var/lib/x/../agent/y", "«config»/app/«».json", ".github/x", "«»/.github/x"},
			[]string{"«»", "«»/.agent/x", "«home»/«»", "/var/lib/agent-cache/x", "/srv/.github/x", "«config»/app/«»"},
		},
	} {
		for _, text := range slices.Concat(tt.yes, tt.no) {
			if want := slices.Contains(tt.yes, text); tt.f(shape(text)) != want {
				t.Errorf("%s(%q) is not %v", tt.name, text, want)
			}
		}
	}
}

func TestFileKey(t *testing.T) {
	for _, tt := range []struct {
		a, b string
		same bool
	}{
		{"./x", "x", true}, {"«home»/.a//b", "«HOME»/.a/b", true}, {"«1»/x", "«1»/./x", true},
		{"«1»/x", "«2»/x", false}, {"«»/x", "«»/x", false}, {"«AA»/x", "«BB»/x", false}, {"x", "y", false},
	} {
		a, okA := FileKey(shape(tt.a))
		b, okB := FileKey(shape(tt.b))
		if (okA && okB && a == b) != tt.same {
			t.Errorf("%q and %q: keys %q and %q", tt.a, tt.b, a, b)
		}
	}
}

func TestTables(t *testing.T) {
	for _, tt := range [][3]string{
		{`SELECT a, b FROM public."Jobs" j, users u LEFT JOIN teams USING (id) ORDER BY a, b`, "jobs users teams", ""},
		{"-- from x\nselect 'from y' /* from z */ from `t` for update", "t", ""},
		{"INSERT OR REPLACE INTO notes (a) VALUES (?) RETURNING id", "notes", "notes"},
		{"INSERT INTO a SELECT * FROM b ON CONFLICT (id) DO UPDATE SET x = 1, y = 2", "b", "a"},
		{"UPDATE bookmarks SET link = «» WHERE id IN (SELECT id FROM old)", "old", "bookmarks"},
		{"WITH r AS (SELECT * FROM a), s (x) AS (SELECT * FROM r) SELECT * FROM s", "a", ""},
		{"WITH a AS (SELECT * FROM a) SELECT * FROM a", "a", ""},
		{"DELETE FROM jobs WHERE id = ?", "", ""},
		{"DELETE FROM jobs RETURNING command", "jobs", ""},
		{"SELECT * FROM «».jobs JOIN t_«» ON true", "jobs", ""},
		{"SELECT * FROM (SELECT * FROM a) x, b", "a b", ""},
		{") from", "", ""},
	} {
		read, written := Statements{}.Tables(shape(tt[0]))
		if strings.Join(read, " ") != tt[1] || strings.Join(written, " ") != tt[2] {
			t.Errorf("%s: reads %q and writes %q", tt[0], read, written)
		}
	}
}

func TestCopies(t *testing.T) {
	for statements, want := range map[string]string{
		"INSERT INTO a SELECT * FROM b; INSERT INTO c SELECT * FROM d":                                               "b>a d>c",
		"CREATE OR REPLACE VIEW v (x) AS SELECT x FROM a JOIN b":                                                     "a>v b>v",
		"ALTER TABLE next RENAME TO jobs; ALTER TABLE a RENAME x TO y":                                               "next>jobs",
		"CREATE TRIGGER t AFTER INSERT ON a BEGIN UPDATE b SET n = 1 WHERE id = new.id; UPDATE c SET x = new.x; END": "a>c",
		"CREATE VIRTUAL TABLE f USING fts5(content); CREATE VIRTUAL TABLE g USING fts5(content, content=a)":          "a>g",
		"create trigger; create virtual; alter rename to; end":                                                       "",
	} {
		var got []string
		Copies(shape(statements), func(from, to string) { got = append(got, from+">"+to) })
		if strings.Join(got, " ") != want {
			t.Errorf("%s: copies %q", statements, got)
		}
	}
}

func TestProgramOf(t *testing.T) {
	for name, want := range map[string]Program{
		"/bin/sh": Shell, `C:\Windows\CMD.EXE`: Shell, "python3.12": Interpreter, "«»/bin/node": Interpreter,
		"sqlite3": Interpreter, "git": Git, "wc": Plain, "7z": Plain, "sudo": Wrapper, "«»": UnknownProgram, "": UnknownProgram,
	} {
		if got := ProgramOf(shape(name)); got != want {
			t.Errorf("ProgramOf(%q) = %d, want %d", name, got, want)
		}
	}
}

func TestRoleOf(t *testing.T) {
	for want, lines := range map[Role][]string{
		Message:   {"git commit -m", "git -C «» commit -am", "git tag -a «» --message"},
		ShellLine: {"sh -c", "bash -lc", "bash -euo pipefail -c", "sh -c --", "ssh box", "ssh -p 22 box ls -l", "cmd /C dir", "pwsh -Command", "«» -c", "docker exec «» sh -c", "sudo -n bash -c", "tmux send-keys -t «» -l", "tmux split-window -d"},
		Code: {"python3 -m", "node -e", "psql db -c", "git -c", "ssh", "ssh -o", "kubectl exec pod --", "git fetch --upload-pack", "rg --pre", "find . -exec", "sudo", "timeout 5", "env A=b", "npx -y", "uv run", "uv run --with rich", "go run", "docker run box python -c",
			"docker compose exec -T web", "docker run -v a:b --name=x image", "bwrap --ro-bind a b --", "flock -x lock"},
		Script:      {"bash", "bash -e", "python -u", "deno run", "poetry run python", "env python3"},
		OptionValue: {"tmux send-keys -t", "git log --", "git log --author", "grep -e", "kubectl -n", "rm -f -- a", "git branch -m", "docker exec -e", "docker exec box grep -e"},
		Operand: {"git", "git tag -a", "ssh -i", "rm -rf", "git log --oneline", "sh -c «»", "bash run.sh", "python x.py -c", "sudo ls", "uv add", "go run ./tool", "npx prettier", "git switch -c", "«» -n", "make --dir=x",
			"docker exec -it", "docker run --entrypoint ls image", "bwrap --bind a", "chroot"},
	} {
		for _, line := range lines {
			var words []model.Shape
			for word := range strings.FieldsSeq(line) {
				words = append(words, shape(word))
			}
			if got := RoleOf(ProgramOf(words[0]), words[1:], true); got != want {
				t.Errorf("after %q: role %d, want %d", line, got, want)
			}
		}
	}
	if got := RoleOf(Shell, nil, false); got != Operand {
		t.Errorf("a shell's argument at an unknown place has the role %d", got)
	}
}

func TestRoleInWord(t *testing.T) {
	for prefix, want := range map[string]Role{"--author=": OptionValue, "--upload-pack=": Code, "--message=fix: ": Message, "--": Operand, "a=": Operand} {
		if got, ok := RoleInWord(Git, shape(prefix)); got != want || ok != (want != Operand) {
			t.Errorf("after %q: role %d, %v", prefix, got, ok)
		}
	}
}

func TestIsDirectoryOf(t *testing.T) {
	for _, tt := range []struct {
		dir, other string
		want       bool
	}{
		{"«1»/work", "«1»/work/a", true}, {"work", "work/«»", true},
		{"work", "work«»", false}, {"«1»/work", "«2»/work/a", false}, {"«»/work", "«»/work/a", false},
	} {
		if got := IsDirectoryOf(shape(tt.dir), []model.Shape{shape(tt.other)}); got != tt.want {
			t.Errorf("IsDirectoryOf(%q, %q) = %v", tt.dir, tt.other, got)
		}
	}
}
