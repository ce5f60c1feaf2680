// Package numbers covers text that is parsed as a number.
package numbers

import (
	"database/sql"
	"fmt"
	"net/http"
	"os/exec"
	"strconv"
)

// G4: a number is harmless in a URL path or a query, but not as a process ID.
func Number(db *sql.DB) {
	n, err := strconv.Atoi(fetch())
	if err != nil {
		return
	}
	http.Get(fmt.Sprintf("https://example.com/issues/%d", n))   // ok a number
	db.Query("SELECT id FROM tickets LIMIT " + strconv.Itoa(n)) // ok a number
	exec.Command("kill", strconv.Itoa(n)).Run()                 // want "exec"
}
