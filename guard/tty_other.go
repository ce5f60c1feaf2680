//go:build !(linux || darwin || dragonfly || freebsd || netbsd || openbsd || windows)

package guard

import (
	"context"
	"errors"
	"os"
)

// On other systems a Terminal behaves as if there were no terminal.

func isTerminal(*os.File) bool { return false }

func discardInput(*os.File) error { return errors.ErrUnsupported }

func readInput(context.Context, *os.File, []byte) (int, error) { return 0, errors.ErrUnsupported }
