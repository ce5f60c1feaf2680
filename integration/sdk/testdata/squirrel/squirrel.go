package squirrel

import (
	"database/sql"
	"os"

	sq "github.com/Masterminds/squirrel"

	"example.com/sdk/untrusted"
)

func Text(db *sql.DB) {
	all := sq.Select("path").From("sq_own")
	all.Where("name = '" + untrusted.Text() + "'")                                             // want "sql"
	all.Where(sq.Eq{untrusted.Text(): 1})                                                      // want "sql"
	all.Where(sq.Expr(untrusted.Text()))                                                       // want "sql"
	all.Where("name = ?", untrusted.Text())                                                    // ok bound
	all.Where(sq.Eq{"name": untrusted.Text()})                                                 // ok bound
	all.Where(sq.Or{sq.Like{"name": untrusted.Text()}, sq.Expr("kind = ?", untrusted.Text())}) // ok bound
	text, args, _ := sq.Select("path").From(untrusted.Text()).ToSql()                          // want "sql"
	db.Query(text, args...)                                                                    // ok reported above
}

func Tables(db *sql.DB) {
	var fed, joined, own string
	sq.Insert("sq_fed").Columns("path").Values(untrusted.Text()).RunWith(db).Exec()
	text, args, _ := sq.Select("path").From("sq_fed").Limit(1).ToSql()
	db.QueryRow(text, args...).Scan(&fed)
	sq.Select("path").From("sq_own").Join("sq_fed USING (id)").RunWith(db).QueryRow().Scan(&joined)
	sq.Select("path").From("sq_own").Where(sq.Eq{"name": untrusted.Text()}).RunWith(db).Scan(&own)
	os.Remove(fed)    // want "file-write"
	os.Remove(joined) // want "file-write"
	os.Remove(own)    // ok only selected
}
