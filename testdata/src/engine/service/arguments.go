package service

import (
	"encoding/json"
	"net/http"
)

func Gemini() {
	var reply struct {
		Next string
		Call struct{ Args map[string]any }
	}
	resp, _ := http.Get("https://model.example/generate")
	json.NewDecoder(resp.Body).Decode(&reply)
	http.Get(reply.Call.Args["url"].(string)) // want "http-url" // high
	http.Get(reply.Next)                      // want "http-url" // medium
}

func UntypedInput() {
	var reply map[string]any
	resp, _ := http.Get("https://model.example/messages")
	json.NewDecoder(resp.Body).Decode(&reply)
	for _, block := range reply["content"].([]any) {
		input := block.(map[string]any)["input"].(map[string]any)
		http.Get(input["url"].(string)) // want "http-url" // high
	}
}

func TypedArguments() {
	var reply struct {
		Function struct{ Arguments struct{ URL string } }
	}
	resp, _ := http.Get("https://model.example/chat")
	json.NewDecoder(resp.Body).Decode(&reply)
	http.Get(reply.Function.Arguments.URL) // want "http-url" // high
}
