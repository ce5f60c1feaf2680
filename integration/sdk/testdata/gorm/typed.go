package gorm

import (
	"context"
	"os"

	"gorm.io/gorm"

	"example.com/sdk/untrusted"
)

type (
	upload   struct{ Path string }
	bookmark struct{ Path string }
	preset   struct{ Path string }
)

func TypedRows(ctx context.Context, db *gorm.DB) {
	gorm.G[upload](db).Create(ctx, &upload{untrusted.Text()})
	gorm.G[bookmark](db).Where("id = ?", 1).Update(ctx, "path", untrusted.Text())

	first, _ := gorm.G[upload](db).First(ctx)
	os.Remove(first.Path) // want "file-write"
	var plain upload
	db.First(&plain)
	os.Remove(plain.Path) // want "file-write"
	all, _ := gorm.G[bookmark](db).Find(ctx)
	os.Remove(all[0].Path) // want "file-write"
	own, _ := gorm.G[preset](db).Where("name = ?", untrusted.Text()).First(ctx)
	os.Remove(own.Path) // ok only selected
}
