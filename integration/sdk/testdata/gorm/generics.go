package gorm

import (
	"context"
	"os"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"example.com/sdk/untrusted"
)

func GenericQuery(ctx context.Context, db *gorm.DB) {
	text := untrusted.Text()
	notes := gorm.G[note](db)
	notes.Raw(text)                                                        // want "sql"
	notes.Exec(ctx, text)                                                  // want "sql"
	notes.Table(text)                                                      // want "sql"
	notes.Count(ctx, text)                                                 // want "sql"
	notes.Where("name = " + text)                                          // want "sql"
	notes.Select("name").Group(text)                                       // want "sql"
	notes.Limit(1).Order(text)                                             // want "sql"
	notes.Limit(1).Select(text)                                            // want "sql"
	notes.Exec(ctx, "DELETE FROM notes WHERE name = ?", text)              // ok bound
	notes.Where(note{Name: text}).Or(map[string]any{"a": text}).First(ctx) // ok a struct and a map are bound
	gorm.G[upload](db).Where("id = 1").Update(ctx, "path", text)           // ok bound
	gorm.G[upload](db).Create(ctx, &upload{Path: text})                    // ok bound
	found, _ := notes.Where("name = ?", text).First(ctx)                   // ok bound
	os.Remove(found.Path)                                                  // ok only selected
}

func GenericBuilders(ctx context.Context, db *gorm.DB) {
	text := untrusted.Text()
	gorm.G[note](db).Preload("Tags", func(tags gorm.PreloadBuilder) error {
		tags.Where("name = ?", text) // ok bound
		tags.Limit(1).Order(text)    // want "sql"
		return nil
	}).Joins(clause.Has("Owner"), func(owner gorm.JoinBuilder, _, _ clause.Table) error {
		owner.Where("name = ?", text) // ok bound
		owner.Not("name = " + text)   // want "sql"
		return nil
	}).Find(ctx)
}

func GenericTables(ctx context.Context, db *gorm.DB) {
	gorm.G[any](db).Exec(ctx, "INSERT INTO gorm_generic VALUES (?)", untrusted.Text())
	fed := gorm.G[note](db).Raw("SELECT path FROM gorm_generic")
	all, _ := fed.Find(ctx)
	os.Remove(all[0].Path) // want "file-write"
	var one note
	fed.Scan(ctx, &one)
	os.Remove(one.Path) // want "file-write"
	fed.FindInBatches(ctx, 10, func(batch []note, _ int) error {
		return os.Remove(batch[0].Path) // want "file-write"
	})
	own, _ := gorm.G[note](db).Raw("SELECT path FROM gorm_own WHERE name = ?", untrusted.Text()).First(ctx)
	os.Remove(own.Path) // ok only selected
}
