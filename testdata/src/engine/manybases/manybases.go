// Package manybases covers a URL whose base comes from more places than a string has shapes.
package manybases

import (
	"net/http"
	"os"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

var base string

func Get() {
	http.Get(base + model()) // want "http-path"
}

type server struct{ host string }

func Unset(s *server) {
	if len(os.Args) > 1 {
		s = &server{}
	}
	http.Get("https://" + s.host + "/v1/" + model()) // want "http-path"
}

func Set() {
	base = strings.ToLower(os.Args[0]) + "/v1/"
	base = strings.ToLower(os.Args[1]) + "/v1/"
	base = strings.ToLower(os.Args[2]) + "/v1/"
	base = strings.ToLower(os.Args[3]) + "/v1/"
	base = strings.ToLower(os.Args[4]) + "/v1/"
	base = strings.ToLower(os.Args[5]) + "/v1/"
	base = strings.ToLower(os.Args[6]) + "/v1/"
	base = strings.ToLower(os.Args[7]) + "/v1/"
	base = strings.ToLower(os.Args[8]) + "/v1/"
	base = strings.ToLower(os.Args[9]) + "/v1/"
	base = strings.ToLower(os.Args[10]) + "/v1/"
	base = strings.ToLower(os.Args[11]) + "/v1/"
	base = strings.ToLower(os.Args[12]) + "/v1/"
	base = strings.ToLower(os.Args[13]) + "/v1/"
	base = strings.ToLower(os.Args[14]) + "/v1/"
	base = strings.ToLower(os.Args[15]) + "/v1/"
	base = strings.ToLower(os.Args[16]) + "/v1/"
	base = strings.ToLower(os.Args[17]) + "/v1/"
	base = strings.ToLower(os.Args[18]) + "/v1/"
	base = strings.ToLower(os.Args[19]) + "/v1/"
	base = strings.ToLower(os.Args[20]) + "/v1/"
	base = strings.ToLower(os.Args[21]) + "/v1/"
	base = strings.ToLower(os.Args[22]) + "/v1/"
	base = strings.ToLower(os.Args[23]) + "/v1/"
	base = strings.ToLower(os.Args[24]) + "/v1/"
	base = strings.ToLower(os.Args[25]) + "/v1/"
	base = strings.ToLower(os.Args[26]) + "/v1/"
	base = strings.ToLower(os.Args[27]) + "/v1/"
	base = strings.ToLower(os.Args[28]) + "/v1/"
	base = strings.ToLower(os.Args[29]) + "/v1/"
	base = strings.ToLower(os.Args[30]) + "/v1/"
	base = strings.ToLower(os.Args[31]) + "/v1/"
	base = strings.ToLower(os.Args[32]) + "/v1/"
	base = strings.ToLower(os.Args[33]) + "/v1/"
}
