package gorm

import (
	"gorm.io/gorm"

	"example.com/sdk/untrusted"
)

func byText(db *gorm.DB, query any, args ...any) { db.Where(query, args...) } // want "sql"

func byValue(db *gorm.DB, query any, args ...any) { db.Where(query, args...) } // ok bound

func Wrapped(db *gorm.DB) {
	x := untrusted.Text()
	byText(db, "name = '"+x+"'")
	byValue(db, "name = ?", x)
	byValue(db, map[string]any{"name": x})
	byValue(db, &struct{ Name string }{x})
	byValue(db, struct{ Name string }{x})
}
