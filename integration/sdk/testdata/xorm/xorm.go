package xorm

import (
	"os"

	"xorm.io/builder"
	"xorm.io/xorm"

	"example.com/sdk/untrusted"
)

type note struct{ Path string }

func Text(db *xorm.Engine) {
	xorm.NewEngine("mysql", untrusted.Text())                           // want "http-url"
	db.Exec(untrusted.Text())                                           // want "sql"
	db.Where(untrusted.Text()).Count(new(note))                         // want "sql"
	db.Where("name = ?", untrusted.Text()).Count(new(note))             // ok bound
	db.Where(map[string]any{"name": untrusted.Text()}).Count(new(note)) // ok bound
	db.Where(builder.Expr(untrusted.Text()))                            // want "sql"
	db.Where(builder.Eq{"name": untrusted.Text()})                      // ok bound
}

func Rows(db *xorm.Engine) {
	var one note
	var all []note
	db.Insert(&note{untrusted.Text()}) // ok bound
	db.ID(1).Get(&one)
	db.Find(&all)
	os.Remove(one.Path)    // want "file-write"
	os.Remove(all[0].Path) // want "file-write"
}
