package charmlog

import (
	"github.com/charmbracelet/log"

	"example.com/sdk/untrusted"
)

func Log() {
	log.Info("fetched", "page", untrusted.Text())      // want "log"
	log.Info("fetched", "size", len(untrusted.Text())) // ok a length
}
