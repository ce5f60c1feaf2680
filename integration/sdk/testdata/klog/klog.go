package klog

import (
	"github.com/go-logr/logr"
	"k8s.io/klog/v2"

	"example.com/sdk/untrusted"
)

func Log(l logr.Logger) {
	klog.V(2).Infof("fetched %s", untrusted.Text())      // want "log"
	l.Info("fetched", "page", untrusted.Text())          // want "log"
	klog.InfoS("fetched", "size", len(untrusted.Text())) // ok a length
}
