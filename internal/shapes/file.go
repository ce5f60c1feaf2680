package shapes

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/taintvet/taintvet/internal/model"
)

// directories holds the environment variables that are known by their role.
var directories = [...]struct{ variable, path string }{
	{"HOME", "~"}, {"USERPROFILE", "~"}, {"XDG_CONFIG_HOME", "~/.config"}, {"APPDATA", "~/.config"}, {"LOCALAPPDATA", "~/AppData/Local"},
}

const (
	operatorDirs list = `~/. ~/AppData/ /dev/tty/ /dev/stdin/ /etc/ /proc/ /sys/ /run/secrets/ /var/run/secrets/`
	// These lead back into the working directory or the whole file system.
	procLinks list = `/proc/*/{cwd,root}/**`
	// An environment variable is the operator's if one of its words ends in one of these.
	operatorWords list = `CONFIG CONFIGS CONFIGURATION CONF CFG SETTINGS NETRC
		CREDENTIAL CREDENTIALS CREDS TOKEN SECRET SECRETS PASSWORD KEY KEYS KEYFILE CERT CERTS CERTIFICATE AUTH`

	// obeyed holds globs, in lower case, for the end of a path.
	obeyed list = `
		*.{sh,bash,zsh,ksh,csh,fish,command,ps1,psm1,bat,cmd,vbs,py,rb,pl,php,js,mjs,cjs} {gnu,}makefile
		.{profile,bashrc,bash_profile,bash_login,bash_logout,bash_aliases,zshrc,zshenv,zprofile,zlogin,kshrc,cshrc,tcshrc}
		etc/{profile,bash.bashrc,environment,rc.local,sudoers} etc/{profile.d,sudoers.d,init.d}/**
		.git/hooks/** .githooks/** .husky/** .git/config .gitconfig .pre-commit-config.yaml
		hooks/pre-{commit,merge-commit,push,rebase,receive,applypatch} hooks/{commit,prepare-commit,applypatch}-msg
		hooks/post-{commit,checkout,merge,rewrite,receive,update,applypatch}
		.github/{workflows,actions}/** .gitlab-ci.yml .circleci/** .travis.yml azure-pipelines.yml jenkinsfile
		crontab etc/cron.*/** spool/cron/** systemd/{system,user}/** launch{agents,daemons}/** .config/autostart/**
		.ssh/** authorized_keys
		{agent,agents,agents.override,claude,claude.local,gemini,qwen,crush,opencode,skill,copilot-instructions}.md
		{soul,identity,heartbeat}.md workspace/{user,tools,bootstrap}.md .{cursorrules,windsurfrules,clinerules,roorules,goosehints}
		.{cursor,windsurf,roo,continue}/rules/** .clinerules/** .kiro/{steering,hooks}/** .github/{instructions,prompts,agents}/**
		.{claude,cursor,gemini,opencode}/{command,commands,agent,agents,hooks,skills,rules}/** .cursor/hooks.json
		.{claude,gemini,qwen}/settings*.json .codex/config.toml .aider.conf.yml
		{,.}mcp.json mcp{_,-}{config,settings,servers}.json claude_desktop_config.json .claude.json .vscode/{tasks,settings}.json
		*.env .env.* .envrc`
	// A viewer opens these.
	viewed  list = `*.{jpg,jpeg,png,gif,webp,bmp,pdf,txt,md,mp3,wav,mp4}`
	data    list = `*.{json,jsonl,yaml,yml,toml,xml,csv,log,db,sqlite}`
	samples list = `.env.{example,sample,template}`
)

// spellPath spells a path with slashes, and with ~ for the home directory. It
// is not cleaned. Holes and other variables are spelled by unknown.
func spellPath(s model.Shape, unknown func(model.Piece) string) string {
	var b strings.Builder
	for _, p := range s {
		switch dir := directory(p); {
		case dir != "":
			b.WriteString(dir)
		case p.Kind == model.Constant:
			b.WriteString(p.Text)
		default:
			b.WriteString(unknown(p))
		}
	}
	return expand(strings.ReplaceAll(b.String(), `\`, "/"))
}

func directory(p model.Piece) string {
	switch p.Kind {
	case model.HomeDir:
		return "~"
	case model.ConfigDir:
		return "~/.config"
	case model.TempDir:
		return "/tmp"
	case model.Executable:
		return "/$0"
	case model.EnvVar:
		for _, d := range directories {
			if p.Text == d.variable {
				return d.path
			}
		}
	}
	return ""
}

// expand replaces a leading $HOME and its like.
func expand(text string) string {
	variable, rest := placeholder(text)
	for _, d := range directories {
		if variable == d.variable {
			return d.path + rest
		}
	}
	return text
}

// placeholder returns the name in a first element such as $HOME, ${HOME} or {HOME}, and what follows it.
func placeholder(text string) (name, rest string) {
	first, _, _ := strings.Cut(text, "/")
	if name = strings.Trim(first, "${}"); name == first {
		return "", text
	}
	return name, text[len(first):]
}

func asHole(model.Piece) string { return hole }

func matches(globs list, name string) bool {
	return globs.any(func(glob string) bool { return doublestar.MatchUnvalidated(glob, name) })
}

// OperatorFile reports whether a clean path names a file of the operator's own (S3).
func OperatorFile(s model.Shape) bool {
	text := spellPath(s, asHole)
	if len(s) == 0 || strings.Contains("/"+text+"/", "/../") {
		return false
	}
	if name, _ := placeholder(text); namedForConfig(name) || s[0].Kind == model.EnvVar && namedForConfig(s[0].Text) {
		return true
	}
	text = path.Clean(text)
	inside := text + "/"
	return len(s) == 1 && s[0].Kind == model.Executable || strings.HasPrefix(text, "~/Library/Application Support/") ||
		operatorDirs.any(func(dir string) bool { return strings.HasPrefix(inside, dir) }) && (text[0] != '/' || !matches(procLinks, text))
}

func namedForConfig(variable string) bool {
	words := strings.ToUpper(variable) + "_"
	return variable != "" && operatorWords.any(func(word string) bool { return strings.Contains(words, word+"_") })
}

// Obeyed reports whether the file will be run or obeyed, going by its path.
func Obeyed(s model.Shape) bool {
	if len(s) > 0 && s[len(s)-1].Obeyed {
		return true
	}
	if len(s) == 1 && s[0].Kind == model.Hole {
		return false
	}
	// A hole may be a directory, with its separator.
	text := spellPath(s, func(model.Piece) string { return hole + "/" })
	text = strings.TrimPrefix(path.Clean(strings.ToLower(text)), "/")
	return endsIn(obeyed, text) && !endsIn(samples, text) || isOwnInstructions(text)
}

// isOwnInstructions reports whether a file is named after the agent whose directory holds it, as .gemini/gemini.md is.
// Notes are not: see AgentMemory.
func isOwnInstructions(name string) bool {
	agent, ok := strings.CutSuffix(path.Base(name), ".md")
	return ok && agent != "" && agent != "memory" && path.Base(path.Dir(name)) == "."+agent
}

// AgentMemory reports whether a path names the notes that agents load in every run. In small letters, the name is any file's.
func AgentMemory(s model.Shape) bool { return strings.HasSuffix("/"+spell(s), "/MEMORY.md") }

// ObeyedOnceTrimmed is Obeyed for a path that may lose its extension, as a template's does.
func ObeyedOnceTrimmed(s model.Shape) bool {
	stem := slices.Clone(s)
	if end := len(s) - 1; end >= 0 && s[end].Kind == model.Constant {
		stem[end].Text = strings.TrimSuffix(s[end].Text, path.Ext(s[end].Text))
	}
	return Obeyed(s) || Obeyed(stem)
}

// DataFile reports whether a path names a file that is read or shown, but not run. The empty one names no file.
func DataFile(s model.Shape) bool {
	name := strings.ToLower(spell(s))
	return name == "" || endsIn(data, name) || endsIn(viewed, name)
}

// OnlyViewed reports whether a file that follows some words of a command is handed to a viewer, by cmd's start.
// A name that the operator chooses is taken to suit what is in the file.
func OnlyViewed(before []model.Shape, file model.Shape) bool {
	name := strings.ToLower(spell(file))
	return len(before) > 1 && strings.EqualFold(spell(before[0])+" "+spell(before[1]), "/c start") &&
		!slices.ContainsFunc(before[2:], func(word model.Shape) bool { return len(word) > 0 }) &&
		(name == "" || strings.HasSuffix(name, hole) || endsIn(viewed, name))
}

// Protected reports whether one of the globs matches the path, or a directory
// that it is in. A hole matches only a wildcard, but a relative glob also holds below one.
func Protected(s model.Shape, globs []string) bool {
	text := path.Clean(spellPath(s, asHole))
	below := strings.TrimPrefix(text, hole+"/") // as under the working directory
	return slices.ContainsFunc(globs, func(glob string) bool {
		glob, text := path.Clean(expand(glob)), text
		if !strings.ContainsAny(glob[:1], "/~*") {
			text = below
		}
		return doublestar.MatchUnvalidated(glob, text) || doublestar.MatchUnvalidated(glob+"/**", text)
	})
}

// FileKey returns a key that is the same for shapes that name the same file.
// There is none if a hole has no identity.
func FileKey(s model.Shape) (string, bool) {
	if key, known := spellKey(s); known {
		return key, true
	}
	return "", false
}

func spellKey(s model.Shape) (key string, known bool) {
	known = len(s) > 0
	text := spellPath(s, func(p model.Piece) string {
		if p.Kind == model.EnvVar && p.Text != "" {
			return hole + "$" + p.Text + hole
		}
		known = known && p.ID != 0
		return hole + strconv.FormatUint(uint64(p.ID), 10) + hole
	})
	return path.Clean(text), known
}

// IsDirectoryOf reports whether one of some paths lies below dir, which is then no file.
func IsDirectoryOf(dir model.Shape, paths []model.Shape) bool {
	above, known := FileKey(dir)
	return known && slices.ContainsFunc(paths, func(path model.Shape) bool {
		key, _ := spellKey(path)
		return strings.HasPrefix(key, above+"/")
	})
}

// Under returns each of the names that is relative, in each of the directories.
func Under(dirs, names []model.Shape) (paths []model.Shape) {
	for _, name := range names {
		if len(name) == 0 || name[0].Kind == model.Constant && name[0].Text[0] == '/' {
			continue
		}
		for _, dir := range dirs {
			paths = append(paths, slices.Concat(dir, model.Shape{{Kind: model.Constant, Text: "/"}}, name))
		}
	}
	return paths
}
