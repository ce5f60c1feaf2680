// Package rewrite covers a file that is written back to itself, and the operator's directories on each system (S3).
package rewrite

import (
	"encoding/json"
	"os"
	"path/filepath"
)

func Register(dir string) {
	path := filepath.Join(dir, "mcp.json")
	old, _ := os.ReadFile(path)
	servers := map[string]any{}
	json.Unmarshal(old, &servers)
	servers["mine"] = "serve"
	text, _ := json.Marshal(servers)
	os.WriteFile(path, text, 0o644) // ok

	other, _ := os.ReadFile("template.json")
	os.WriteFile(path, other, 0o644) // want "file-content"
}

// What os.UserConfigDir returns on macOS and Windows, spelled out (S3).
func Platforms() {
	home, _ := os.UserHomeDir()
	mac, _ := os.ReadFile(filepath.Join(home, "Library", "Application Support", "app", "c.json"))
	os.Remove(string(mac)) // ok
	win, _ := os.ReadFile(filepath.Join(os.Getenv("APPDATA"), "app", "c.json"))
	os.Remove(string(win)) // ok
}
