// Package service covers the severity of a service's own bookkeeping (K7).
package service

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strconv"
)

//taintvet:source llm
func model() string { return "" }

type reply struct{ ID, NextURL, DownloadURL, Text string }

func fetch(url string) (r reply) {
	req, _ := http.NewRequest("GET", url, nil)
	resp, _ := http.DefaultClient.Do(req)
	json.NewDecoder(resp.Body).Decode(&r)
	return r
}

func Chosen() {
	r := fetch(os.Getenv("SERVER"))
	os.Remove(r.ID)          // want "file-write" // medium
	http.Get(r.NextURL)      // want "http-url" // medium
	os.Remove(r.Text)        // want "file-write" // high
	exec.Command(r.ID).Run() // want "exec" // high
}

func Steered() {
	var r reply
	resp, _ := http.Get(model()) // want "http-url" // high
	json.NewDecoder(resp.Body).Decode(&r)
	http.Get(r.NextURL) // want "http-url" // high
}

func Answer() {
	var args reply
	json.Unmarshal([]byte(fetch("https://llm.example/chat").Text), &args)
	http.Get(args.NextURL) // want "http-url" // high
}

func Untyped() {
	var r map[string]any
	resp, _ := http.Get("https://login.example/discovery")
	json.NewDecoder(resp.Body).Decode(&r)
	http.Get(r["token_endpoint"].(string)) // want "http-url" // medium
	http.Get(r["comment"].(string))        // want "http-url" // high
	http.Get(resp.Header.Get("Location"))  // want "http-url" // medium
}

//taintvet:source web
func search() reply { return reply{} }

func ThroughSDK() {
	os.Remove(search().ID)         // want "file-write" // medium
	http.Get(search().NextURL)     // want "http-url" // high
	http.Get(search().DownloadURL) // want "http-url" // medium
}

var ports = make(chan int)

func Listen() {
	port, _ := strconv.Atoi(model())
	ports <- port
}

func Number() {
	os.Remove(fmt.Sprint("/run/app", <-ports)) // want "file-write" // low
}

func Configured() {
	var r reply
	host, _ := os.ReadFile("endpoint")
	resp, _ := http.Get(string(host)) // want "http-url" // low
	json.NewDecoder(resp.Body).Decode(&r)
	http.Get(r.NextURL)                   // want "http-url" // medium
	http.Get(resp.Header.Get("Location")) // want "http-url" // high
}
