package service

import (
	"encoding/json"
	"net/http"
	"os"
)

type entry struct{ Name string }

func Release() {
	var release struct{ Assets []entry }
	resp, _ := http.Get("https://forge.example/releases/latest")
	json.NewDecoder(resp.Body).Decode(&release)
	for _, asset := range release.Assets {
		os.Create("downloads/" + asset.Name) // want "file-write" // medium
	}
}

func Listing() {
	var listing struct{ Files []entry }
	resp, _ := http.Get("https://forge.example/contents")
	json.NewDecoder(resp.Body).Decode(&listing)
	for _, file := range listing.Files {
		os.Create("downloads/" + file.Name) // want "file-write" // high
	}
}
