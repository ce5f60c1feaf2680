// Command deadcode covers the severity of flows that need a function which nothing can call (S5, K7).
package main

import "example.com/cases/engine/deadcode/internal/kit"

func main() { kit.Start() }
