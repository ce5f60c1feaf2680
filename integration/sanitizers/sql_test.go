//go:build unix

package sanitizers

import (
	"database/sql"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/lib/pq"
	_ "modernc.org/sqlite"
)

var sqlInputs = generate("a", "E", " ", "\n", "'", `"`, `\`, "`", ";", ",", ".", "(", ")", "--", "/*", "*/", "$$", "$1", "?", "é", "\x00")

// No name can hold a NUL: pq ends the name there, and pgx drops the byte.
func cutNUL(s string) string  { s, _, _ = strings.Cut(s, "\x00"); return s }
func dropNUL(s string) string { return strings.ReplaceAll(s, "\x00", "") }

func openSQLite(t *testing.T) *sql.DB {
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func columns(db *sql.DB, query string) ([]string, error) {
	rows, err := db.Query(query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	return rows.Columns()
}

// SQLite delimits a name as PostgreSQL does.
func TestEngineSeesOneIdentifier(t *testing.T) {
	db := openSQLite(t)
	for _, s := range sqlInputs {
		s = "n" + s // PostgreSQL refuses an empty name
		query := "SELECT 1 AS " + pq.QuoteIdentifier(s) + ", 2 AS " + pgx.Identifier{s}.Sanitize() + ", 3 AS last"
		if got, err := columns(db, query); err != nil || !slices.Equal(got, []string{cutNUL(s), dropNUL(s), "last"}) {
			t.Fatalf("%q has the columns %q (%v)", query, got, err)
		}
	}
}

func TestEngineSeesOneNumber(t *testing.T) {
	db := openSQLite(t)
	number := func(s string) (string, error) {
		n, err := strconv.Atoi(s)
		return strconv.Itoa(n), err
	}
	for _, n := range passing(t, "Atoi", number, generate("0", "1", "7", "-", "+", " ", "'", ";")) {
		var got, last string
		if err := db.QueryRow("SELECT "+n+", 'last'").Scan(&got, &last); err != nil || got != n || last != "last" {
			t.Fatalf("%s gives %q, %q (%v)", n, got, last, err)
		}
	}
}

// pgToken follows PostgreSQL's lexical rules, for what SQLite lacks. A quote is
// doubled inside its own kind, and only E'...' gives a backslash a meaning.
var pgToken = regexp.MustCompile(`(?s)"(?:[^"]|"")*"|E'(?:[^'\\]|''|\\.)*'|'(?:[^']|'')*'|\w+|\S`)

// lex returns the tokens of a statement, with quoted ones decoded.
func lex(statement string) []string {
	tokens := pgToken.FindAllString(statement, -1)
	for i, token := range tokens {
		switch end := len(token) - 1; {
		case end == 0:
		case token[0] == '"':
			tokens[i] = identifier(strings.ReplaceAll(token[1:end], `""`, `"`))
		case token[0] == '\'':
			tokens[i] = literal(strings.ReplaceAll(token[1:end], "''", "'"))
		case token[1] == '\'':
			tokens[i] = literal(strings.NewReplacer("''", "'", `\\`, `\`, `\`, "").Replace(token[2:end]))
		}
	}
	return tokens
}

func identifier(s string) string { return fmt.Sprintf("identifier %q", s) }
func literal(s string) string    { return fmt.Sprintf("literal %q", s) }

func TestLexerSeesOneToken(t *testing.T) {
	lexes := func(statement string, want ...string) {
		t.Helper()
		if got := lex(statement); !slices.Equal(got, want) {
			t.Fatalf("%q has the tokens %q, want %q", statement, got, want)
		}
	}
	for _, s := range sqlInputs {
		lexes("SELECT "+pq.QuoteLiteral(s)+", 'last'", "SELECT", literal(s), ",", literal("last"))
		name := identifier(dropNUL(s))
		lexes(pgx.Identifier{s, s}.Sanitize(), name, ".", name)
		name = identifier(cutNUL(s))
		lexes(pq.CopyIn(s, s, s), "COPY", name, "(", name, ",", name, ")", "FROM", "STDIN")       //nolint:staticcheck // deprecated, but still in use
		lexes(pq.CopyInSchema(s, s, s), "COPY", name, ".", name, "(", name, ")", "FROM", "STDIN") //nolint:staticcheck // likewise
	}
}
