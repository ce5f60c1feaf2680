// Package views covers tables that the database fills from others, and statements that are rewritten.
package views

import (
	"database/sql"
	"os/exec"
	"strings"
)

const schema = `
CREATE VIEW IF NOT EXISTS latest AS SELECT body FROM posts;
CREATE VIEW tools AS SELECT name FROM builtins;
CREATE VIRTUAL TABLE post_index USING fts5(body, content='posts');
CREATE TRIGGER keep AFTER UPDATE OF body ON posts BEGIN
	UPDATE threads SET edits = edits + 1 WHERE id = new.thread;
	INSERT INTO revisions VALUES (old.body);
END;
CREATE TRIGGER audit AFTER INSERT ON builtins BEGIN INSERT INTO installs VALUES (new.name); END;`

func Save(db *sql.DB) {
	db.Exec(schema)
	db.Exec(strings.ReplaceAll("INSERT INTO posts VALUES (?, ?)", "?", "$1"), model())
}

func Use(db *sql.DB) {
	var a, b, c, d, e, f string
	db.QueryRow("SELECT body FROM latest").Scan(&a)
	db.QueryRow("SELECT body FROM post_index").Scan(&b)
	db.QueryRow(strings.Replace("SELECT body FROM {t}", "{t}", "revisions", 1)).Scan(&c)
	db.QueryRow("SELECT name FROM tools").Scan(&d)
	db.QueryRow("SELECT name FROM threads").Scan(&e)
	db.QueryRow("SELECT name FROM installs").Scan(&f)
	exec.Command(a).Run() // want "exec"
	exec.Command(b).Run() // want "exec"
	exec.Command(c).Run() // want "exec"
	exec.Command(d).Run() // ok
	exec.Command(e).Run() // ok
	exec.Command(f).Run() // ok
}

//taintvet:source llm
func model() string { return "" }
