package sinks

// Info is what the reports and the explain command say about a rule.
type Info struct {
	Title string
	// CWE is the number of the weakness in the Common Weakness Enumeration.
	CWE int
	// Summary says what is reported and why it matters.
	Summary string
	// Fix is one line, in lower case, that can end a trace.
	Fix string
}

// Help returns the description of a rule.
func Help(r Rule) Info { return help[r] }

var help = [NumRules]Info{
	Exec: {
		"Untrusted data reaches a command", 78,
		"Untrusted data becomes a command's program, arguments, environment or directory, or the input of an interpreter. Whoever wrote the data can run code as this process.",
		"confirm the command on every path, or compare the value with a fixed list",
	},
	FileWrite: {
		"Untrusted data chooses a file to change", 22,
		"Untrusted data becomes the path of a file that is written, created, renamed, linked or deleted. An absolute path or a .. reaches any file that this process can change.",
		"open the file through os.Root, or test the path with filepath.IsLocal",
	},
	FileContent: {
		"Untrusted data is written to a file that is run or obeyed", 94,
		"Untrusted data becomes the content of an executable, a script, a shell profile, a hook, a workflow or an agent's instructions. It takes effect later, outside any check that this program makes.",
		"show the content to a person and write it only after approval",
	},
	FileRead: {
		"Untrusted data chooses a file to read", 22,
		"Untrusted data becomes the path of a file that is read or a directory that is listed. It can name keys and credentials, which then reach the model or the attacker.",
		"open the file through os.Root, or test the path with filepath.IsLocal",
	},
	HTTPURL: {
		"Untrusted data chooses a host", 918,
		"Untrusted data becomes the scheme or host of an outbound request or connection. It can reach internal services, or carry secrets to a server of the attacker's.",
		"parse the URL and compare its host with a fixed list",
	},
	HTTPPath: {
		"Untrusted data alters a request's path or query", 918,
		"Untrusted data goes unescaped into the path or query of a request to a fixed host. It can reach other endpoints of that host with this program's credentials.",
		"escape the value with url.PathEscape or url.QueryEscape",
	},
	HTTPHeader: {
		"Untrusted data reaches a request header", 113,
		"Untrusted data becomes a header, cookie or credential of an outbound request. It can change who the request acts for, or where a proxy sends it.",
		"compare the value with a fixed list, or match it against an anchored pattern",
	},
	SQL: {
		"Untrusted data reaches the text of a query", 89,
		"Untrusted data becomes a part of a SQL statement. It can read or change whatever the connection can.",
		"pass the value as a bound parameter, or compare it with a fixed list",
	},
	SideEffect: {
		"Untrusted data drives a sensitive operation", 1427,
		"Untrusted data is an argument of a sensitive operation, such as sending mail, or decides that it happens. No check of the data can tell whether the user wanted that.",
		"ask a person, show them the arguments, and go on only after approval",
	},
	ProtectedPath: {
		"A protected path is written without confirmation", 862,
		"A file under a path that the config lists as protected is changed, and nobody was asked. This is reported even if no data is untrusted.",
		"ask a person before the write",
	},
	Log: {
		"Untrusted data is logged", 117,
		"Untrusted data is written to a log. It can forge entries, or instruct a model that reads the log later.",
		"log a length, a hash or a value from a fixed list instead",
	},
}
