package logrus

import (
	"os"

	"github.com/sirupsen/logrus"

	"example.com/sdk/untrusted"
)

func Log(l *logrus.Logger) {
	path := untrusted.Text()
	l.WithField("path", path).Info("fetched") // want "log"
	if path != "cache" {
		logrus.Fatal("unknown path")
	}
	os.Remove(path) // ok Fatal does not return
}
