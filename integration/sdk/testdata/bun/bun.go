package bun

import (
	"context"
	"os"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/driver/pgdriver"

	"example.com/sdk/untrusted"
)

type (
	note    struct{ Path string }
	setting struct{ Path string }
)

func Text(ctx context.Context, db *bun.DB) {
	pgdriver.NewConnector(pgdriver.WithDSN(untrusted.Text()))                  // want "http-url"
	db.NewRaw(untrusted.Text()).Exec(ctx)                                      // want "sql"
	db.NewSelect().OrderExpr(untrusted.Text())                                 // want "sql"
	db.NewSelect().Where("?", bun.Safe(untrusted.Text()))                      // want "sql"
	db.NewSelect().Where("name = ?", untrusted.Text()).Order(untrusted.Text()) // ok bound, and quoted
	db.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		_, err := tx.ExecContext(ctx, untrusted.Text()) // want "sql"
		return err
	})
}

func Rows(ctx context.Context, db bun.IDB) {
	var fed []note
	var own setting
	var column, raw string
	db.NewInsert().Model(&note{untrusted.Text()}).Exec(ctx)
	db.NewSelect().Model(&fed).Scan(ctx)
	db.NewSelect().Model((*note)(nil)).Column("path").Scan(ctx, &column)
	db.NewRaw("SELECT path FROM notes").Scan(ctx, &raw)
	db.NewSelect().Model(&own).Where("name = ?", untrusted.Text()).Scan(ctx)
	os.Remove(fed[0].Path) // want "file-write"
	os.Remove(column)      // want "file-write"
	os.Remove(raw)         // want "file-write"
	os.Remove(own.Path)    // ok only selected
}
