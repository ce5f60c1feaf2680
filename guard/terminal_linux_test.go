package guard_test

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode"
	"unsafe"

	"github.com/taintvet/taintvet/guard"
)

const question = "[y/N/details] "

// A pty is a pseudo-terminal, seen from the person's side.
type pty struct {
	t           *testing.T
	master, tty *os.File
	screen      *bufio.Reader
	gate        *guard.Gate
}

func openPTY(t *testing.T) *pty {
	master := must(os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0))
	var unlock, number uint32
	check(must(master.SyscallConn()).Control(func(fd uintptr) {
		for request, arg := range map[uintptr]*uint32{syscall.TIOCSPTLCK: &unlock, syscall.TIOCGPTN: &number} {
			if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, fd, request, uintptr(unsafe.Pointer(arg))); errno != 0 {
				t.Fatal(errno)
			}
		}
	}))
	check(master.SetDeadline(time.Now().Add(time.Minute)))
	// In blocking mode, as standard input is.
	tty := os.NewFile(uintptr(must(syscall.Open(fmt.Sprint("/dev/pts/", number), syscall.O_RDWR|syscall.O_NOCTTY, 0))), "tty")
	t.Cleanup(func() { master.Close(); tty.Close() })
	// Trust must count for nothing while there is a terminal.
	terminal := &guard.Terminal{In: tty, Out: tty, Trust: []guard.Kind{guard.MCP}}
	return &pty{t, master, tty, bufio.NewReader(master), quietGate(terminal)}
}

func (p *pty) press(keys string) { must(p.master.WriteString(keys)) }

func (p *pty) readUntil(end string) string {
	p.t.Helper()
	var text strings.Builder
	for !strings.HasSuffix(text.String(), end) {
		b, err := p.screen.ReadByte()
		if err != nil {
			p.t.Fatalf("waiting for %q after %q: %v", end, &text, err)
		}
		text.WriteByte(b)
	}
	return text.String()
}

func TestTerminalAnswers(t *testing.T) {
	for keys, want := range map[string]guard.Reason{
		"y\r": "", " YES \r": "",
		"\r": guard.Refused, "n\r": guard.Refused, "yy\r": guard.Refused, "\x04": guard.Refused, "y\x04\x04": guard.Refused,
	} {
		t.Run(fmt.Sprintf("%q", keys), func(t *testing.T) {
			p := openPTY(t)
			result := confirmLater(t.Context(), p.gate, secret())
			if screen := p.readUntil(question); !strings.Contains(screen, payload) || !strings.Contains(screen, "from mcp: shell/run") {
				t.Errorf("the value or its origin is not shown:\n%s", screen)
			}
			p.press(keys)
			wantOutcome(t, <-result, want)
		})
	}
}

func TestTerminalEscapes(t *testing.T) {
	const text = "rm\x1b[2K\rls\x1b]0;title\a\u009b1A\u202e\u2066\b\nAllow?"
	const shown = `rm\x1b[2K\rls\x1b]0;title\a\u009b1A\u202e\u2066\b\nAllow?`
	p := openPTY(t)
	result := make(chan error)
	go func() {
		result <- p.gate.Confirm(t.Context(), text, guard.Taint(map[string]string{text: text}, guard.FromExternal(text)))
	}()
	for _, keys := range []string{"details\r", "n\r"} {
		screen := strings.ReplaceAll(p.readUntil(question), "\r\n", " ")
		if strings.Count(screen, shown) != 4 || strings.ContainsFunc(screen, func(r rune) bool { return !unicode.IsPrint(r) }) {
			t.Errorf("want the operation, key, value and origin, escaped: %q", screen)
		}
		p.press(keys)
	}
	wantOutcome(t, <-result, guard.Refused)
}

func TestTerminalSaysWhatItCuts(t *testing.T) {
	p := openPTY(t)
	long := strings.Repeat("é", 1000) + "; tail"
	result := confirmLater(t.Context(), p.gate, long, make([]int, 20), "last")
	preview := p.readUntil(question)
	for _, want := range []string{"[713 more characters not shown]", "[10 more arguments not shown]", "not the whole request"} {
		if !strings.Contains(preview, want) {
			t.Errorf("no %q in:\n%s", want, preview)
		}
	}
	p.press("d\r")
	if all := p.readUntil(question); !strings.Contains(all, long) || !strings.Contains(all, "last") || strings.Contains(all, "not shown") {
		t.Errorf("the details are not whole:\n%s", all)
	}
	p.press("y\r")
	wantOutcome(t, <-result, "")
}

func TestTerminalLateAnswerApprovesNothing(t *testing.T) {
	p := openPTY(t)
	ctx, cancel := context.WithCancel(t.Context())
	result := confirmLater(ctx, p.gate, "first")
	p.readUntil(question)
	cancel()
	wantOutcome(t, <-result, guard.Canceled)

	p.press("for the program\r")
	if line := must(bufio.NewReader(p.tty).ReadString('\n')); line != "for the program\n" {
		t.Errorf("the program read %q", line)
	}

	p.press("yes\r")
	p.readUntil("yes\r\n") // the echo: it has arrived
	p.gate.Timeout = 200 * time.Millisecond
	wantOutcome(t, p.gate.Confirm(t.Context(), "run", "second"), guard.TimedOut)
}

func TestTerminalAsksOneAtATime(t *testing.T) {
	p := openPTY(t)
	first := confirmLater(t.Context(), p.gate, "first")
	p.readUntil(question)
	second := confirmLater(t.Context(), p.gate, "second")
	p.press("y\ry\r")
	wantOutcome(t, <-first, "")
	p.readUntil(question)
	p.press("n\r")
	wantOutcome(t, <-second, guard.Refused)
}

func TestTerminalHangUp(t *testing.T) {
	p := openPTY(t)
	result := confirmLater(t.Context(), p.gate, secret())
	p.readUntil(question)
	p.master.Close()
	if err := <-result; err == nil {
		t.Error("approved")
	}
}
