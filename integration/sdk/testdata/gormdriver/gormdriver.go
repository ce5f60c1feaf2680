package gormdriver

import (
	"gorm.io/driver/mysql"
	"gorm.io/driver/postgres"
	"gorm.io/driver/sqlite"
	"gorm.io/driver/sqlserver"

	"example.com/sdk/untrusted"
)

func Open() {
	postgres.Open(untrusted.Text())                                             // want "http-url"
	sqlserver.New(sqlserver.Config{DSN: untrusted.Text()})                      // want "http-url"
	sqlite.Open(untrusted.Text())                                               // want "file-write"
	mysql.New(mysql.Config{DSN: "app@/notes", ServerVersion: untrusted.Text()}) // ok chooses no host
}
