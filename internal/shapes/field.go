package shapes

import "strings"

// issued holds the ends of the names under which a service speaks of itself.
const issued list = `ID Id URL Url url URI Uri Endpoint Host Header Token Secret APIKey ApiKey TagName Version`

// Issued reports whether a field of a reply is, by its name, something that the service makes up, not text that it passes on.
func Issued(field string) bool {
	if key, ok := strings.CutPrefix(field, "="); ok { // of a map, as the document spells it
		word := key[strings.LastIndexAny(key, "_-")+1:]
		field = key + strings.ToUpper(word[:min(1, len(word))]) + word[min(1, len(word)):]
	}
	return issued.any(func(end string) bool { return strings.HasSuffix(field, end) })
}
