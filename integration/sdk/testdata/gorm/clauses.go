package gorm

import (
	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"example.com/sdk/untrusted"
)

func Columns(db *gorm.DB) {
	text := untrusted.Text()
	db.Distinct("name", text)            // want "sql"
	db.Select([]string{"name", text})    // want "sql"
	db.Select("COALESCE(name, ?)", text) // ok bound
	db.Distinct("name").Omit(text)       // ok only compared with the columns
}

func Clauses(db *gorm.DB) {
	text := untrusted.Text()
	db.Clauses(clause.NamedExpr{SQL: text})                                      // want "sql"
	db.Clauses(clause.Locking{Strength: text})                                   // want "sql"
	db.Clauses(clause.NamedExpr{SQL: "name = ?", Vars: []any{text}})             // ok bound
	db.Order(clause.OrderByColumn{Column: clause.Column{Name: text, Raw: true}}) // want "sql"
	db.Order(clause.OrderByColumn{Column: clause.Column{Name: text}})            // ok quoted
	db.Clauses(clause.From{Tables: []clause.Table{{Raw: true, Name: text}}})     // want "sql"
	db.Clauses(clause.From{Tables: []clause.Table{{Raw: false, Name: text}}})    // ok quoted
}
