package guard

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// ConfinePath returns the absolute path of name, if that lies in root and no
// symbolic link leads it out. The name may be relative to root or absolute, and
// the file need not exist.
//
// Links are checked as they are now. Where someone else may change them before
// the path is used, use root's own methods.
func ConfinePath[S Text](g *Gate, root *os.Root, name S) (string, error) {
	return Sanitize(g, "ConfinePath", taintedText(name), func(name string) (string, error) {
		dir, err := rootDir(root)
		if err != nil {
			return "", err
		}
		if rel, err := filepath.Rel(dir, name); err == nil {
			name = rel
		}
		if !filepath.IsLocal(name) {
			return "", fault("the path is not inside the root")
		}
		name = filepath.Clean(name)
		if _, err := root.Stat(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", fault("the path cannot be followed inside the root")
		}
		return filepath.Join(dir, name), nil
	})
}

// rootDir returns root's absolute path. The name that root was opened by may
// mean another directory by now, after a rename or a chdir.
func rootDir(root *os.Root) (string, error) {
	dir, absErr := filepath.Abs(root.Name())
	named, nameErr := os.Stat(dir)
	opened, rootErr := root.Stat(".")
	if errors.Join(absErr, nameErr, rootErr) != nil || !os.SameFile(named, opened) {
		return "", fault("the root is closed or has moved; open it again by its absolute path")
	}
	return dir, nil
}

// AllowURL returns rawURL if it is an http or https URL, without a user, on one
// of the hosts. A host is matched whole, in either letter case, and allows the
// scheme's default port unless it names one, as in "example.com:8443".
//
// Any path on the host passes, and the host may redirect elsewhere.
func AllowURL[S Text](g *Gate, rawURL S, hosts ...string) (string, error) {
	return Sanitize(g, "AllowURL", taintedText(rawURL), func(raw string) (string, error) {
		u, err := url.Parse(raw)
		if err != nil || defaultPorts[u.Scheme] == "" || u.Hostname() == "" || u.User != nil {
			return "", fault("it is not an http or https URL with a host and no user")
		}
		// Unicode folding would equate names that DNS does not.
		if strings.ContainsFunc(u.Host, func(r rune) bool { return r > unicode.MaxASCII }) {
			return "", fault("the host is not ASCII; write it in Punycode")
		}
		port := defaultPorts[u.Scheme]
		for _, host := range hosts {
			if strings.EqualFold(strings.TrimSuffix(u.Host, port), strings.TrimSuffix(host, port)) {
				return u.String(), nil
			}
		}
		return "", fault("the host is not on the allow-list")
	})
}

var defaultPorts = map[string]string{"http": ":80", "https": ":443"}

// QuoteShell returns word quoted as one argument for a POSIX shell. Place it
// outside any other quotes, after a fixed program name. It refuses a word that
// begins with "-", which the program would take for an option.
func QuoteShell[S Text](g *Gate, word S) (string, error) {
	return Sanitize(g, "QuoteShell", taintedText(word), func(word string) (string, error) {
		if strings.HasPrefix(word, "-") || strings.ContainsRune(word, 0) {
			return "", fault("the word begins with a dash or holds a NUL")
		}
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'", nil
	})
}

// OneOf returns value if it is exactly one of allowed.
func OneOf[S Text](g *Gate, value S, allowed ...string) (string, error) {
	return Sanitize(g, "OneOf", taintedText(value), func(value string) (string, error) {
		if !slices.Contains(allowed, value) {
			return "", fault("it is not one of the allowed values")
		}
		return value, nil
	})
}
