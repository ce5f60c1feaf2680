package mysql

import (
	"github.com/go-sql-driver/mysql"

	"example.com/sdk/untrusted"
)

func Connect() {
	parsed, _ := mysql.ParseDSN(untrusted.Text())
	mysql.NewConnector(parsed) // want "http-url"

	mysql.NewConnector(&mysql.Config{Addr: "db:3306", DBName: untrusted.Text()}) // ok the host is fixed
	mysql.MySQLDriver{}.Open(untrusted.Text())                                   // want "http-url"
}
