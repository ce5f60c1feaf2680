package zap

import (
	"go.uber.org/zap"

	"example.com/sdk/untrusted"
)

func Log(l *zap.Logger) {
	l.Info("fetched", zap.String("page", untrusted.Text()))   // want "log"
	l.Sugar().Infow("fetched", "size", len(untrusted.Text())) // ok a length
}
