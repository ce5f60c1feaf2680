package afterhost

import (
	"database/sql"
	"net/http"
	"net/url"
	"strings"
)

//taintvet:source llm link other
func Edited(link, other string) {
	u, err := url.Parse(link)
	if err != nil || u.Host != "docs.example" {
		return
	}
	u.Scheme, u.Fragment = "https", ""
	http.Get(u.String())
	u.Path = other
	http.Get(u.String()) // want "http-path"
}

//taintvet:source llm link
func HostSetFirst(link string) {
	u, _ := url.Parse(link)
	if u.Host = "docs.example"; u.Host == "docs.example" {
		http.Get(link) // want "http-url"
	}
}

//taintvet:source llm link
func Origin(link string) {
	u, _ := url.Parse(link)
	if u.Scheme+"://"+u.Host == "https://docs.example" {
		http.Get(link)
	}
	if u.Scheme+"://"+u.Path == "https://docs.example" {
		http.Get(link) // want "http-url"
	}
}

//taintvet:source llm order other
func FoldedTwice(db *sql.DB, order, other string) {
	switch strings.ToUpper(strings.TrimSpace(order)) {
	case "ASC", "DESC":
		db.Query("SELECT 1 ORDER BY 1 " + strings.ToUpper(strings.TrimSpace(order)))
		db.Query("SELECT 1 ORDER BY 1 " + strings.ToUpper(other)) // want "sql"
	default:
		db.Query("SELECT 1 ORDER BY 1 " + strings.ToUpper(strings.TrimSpace(order))) // want "sql"
	}
}
