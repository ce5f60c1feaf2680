package gorm

import (
	"os"

	"gorm.io/gorm"

	"example.com/sdk/untrusted"
)

type (
	ticket  struct{ Slug string }
	setting struct{ Dir string }
)

func File(db *gorm.DB) {
	db.Create(&ticket{Slug: untrusted.Text()})
	db.Save(&setting{Dir: "cache"})
}

func Export(db *gorm.DB) {
	var tickets []ticket
	db.Find(&tickets)
	os.Remove(tickets[0].Slug) // want "file-write"
	var own setting
	db.First(&own)
	os.Remove(own.Dir) // ok another table
}

type (
	attachment struct{ Path string }
	report     struct{ Path string }
)

func Rename(db *gorm.DB) {
	db.Model(&attachment{}).Where("id = ?", 1).Update("path", untrusted.Text())
	db.Model(&report{}).Updates(map[string]any{"path": untrusted.Text()})
	db.Model(&setting{}).Where("dir = ?", untrusted.Text()).Update("dir", "cache")
}

func Purge(db *gorm.DB) {
	var u attachment
	db.First(&u)
	os.Remove(u.Path) // want "file-write"
	var paths, dirs []string
	err := db.Model(&report{}).Pluck("path", &paths).Error
	os.Remove(paths[0])    // want "file-write"
	os.Remove(err.Error()) // ok metadata
	db.Model(&setting{}).Pluck("dir", &dirs)
	os.Remove(dirs[0]) // ok only a condition was untrusted
}

func FurtherColumns(db *gorm.DB) {
	db.Select("id", untrusted.Text())                // want "sql"
	db.Select("coalesce(name, ?)", untrusted.Text()) // ok bound
}
