package gorm

import (
	"os"

	"gorm.io/gorm"

	"example.com/sdk/untrusted"
)

type note struct{ Name, Path string }

func Query(db *gorm.DB) {
	var found note
	db.Raw(untrusted.Text())                             // want "sql"
	db.Where("name = " + untrusted.Text())               // want "sql"
	db.Where(&note{Name: untrusted.Text()})              // ok a struct is bound
	db.Where("name = ?", untrusted.Text()).First(&found) // ok bound
	os.Remove(found.Path)                                // ok only selected
}

func Tables(db *gorm.DB) {
	var found note
	db.Exec("INSERT INTO gorm_fed VALUES (?)", untrusted.Text())
	db.Raw("SELECT path FROM gorm_fed").Scan(&found)
	os.Remove(found.Path) // want "file-write"
}
