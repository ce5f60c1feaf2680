package shapes

import (
	"strings"
	"unicode"
)

// issued holds the last words of the names under which a service speaks of itself.
const issued list = `id url uri href next api endpoint host header token secret apikey tagname version download webhook`

// Issued reports whether a field of a reply is, by its name, something that the service makes up, not text that it passes on.
func Issued(field string) bool { return issued.ends(field) }

// IsServiceRecord reports whether all that is in a field of a reply is the service's own, by its name.
func IsServiceRecord(field string) bool {
	return list(`config configuration settings`).ends(field)
}

// IsArgumentList reports whether a field holds, by its name, the arguments of a tool call.
func IsArgumentList(field string) bool { return list(`args arguments input parameters`).ends(field) }

// IsAssetList reports whether a field holds, by its name, the files of a release.
func IsAssetList(field string) bool { return endsInWord(field, "assets") }

// IsAssigned reports whether a field holds, by its name, what no user of a service can choose: an ID, or the address of an upload or a hook.
func IsAssigned(field string) bool {
	return list(`id download downloadurl asseturl webhook`).ends(field)
}

// IsHeader reports whether a field holds the headers of a reply, by its name.
func IsHeader(field string) bool { return endsInWord(field, "header") }

// ends reports whether a name ends in one of the words.
func (l list) ends(name string) bool {
	return l.any(func(word string) bool { return endsInWord(name, word) })
}

// endsInWord reports whether a Go name or a map's key ends in a word, in any style. "Valid" does not end in "id".
func endsInWord(name, word string) bool {
	start := len(name) - len(word)
	if start < 0 || !strings.EqualFold(name[start:], word) {
		return false
	}
	return start == 0 || name[start] != word[0] || strings.ContainsRune("=_-", rune(name[start-1])) || word == "url"
}

// undoing holds the verbs for taking a change back.
const undoing list = `rollback restore undo revert`

// Undoes reports whether a function, by the first word of its name, takes a change back.
func Undoes(function string) bool {
	name := function[strings.LastIndexByte(function, '.')+1:]
	return undoing.any(func(verb string) bool {
		end := len(verb)
		return len(name) >= end && strings.EqualFold(name[:end], verb) && (len(name) == end || !unicode.IsLower(rune(name[end])))
	})
}
