// Planner is an agent with a hand-written model client and a state-machine loop.
package main

import (
	"context"
	"log"
	"net/http"
	"os"
	"strings"
	"time"

	"example.com/sdk/programs/apps/planner/chat"
	"example.com/sdk/programs/apps/planner/config"
	"example.com/sdk/programs/apps/planner/machine"
)

func main() {
	user, err := config.LoadUser()
	if err != nil {
		log.Fatal(err)
	}
	m := &machine.Machine{
		Client:  &chat.Client{Endpoint: user.Endpoint, Key: user.Key, HTTP: &http.Client{Timeout: time.Minute}},
		User:    user,
		Project: config.LoadProject(),
		History: []chat.Message{{Role: "user", Content: strings.Join(os.Args[1:], " ")}},
	}
	if err := m.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
}
