// Bench times taintvet beside gosec and stock go vet, on a copy of a module.
//
// Usage, from taintvet's own module:
//
//	go run ./bench [flags] DIR
//
// docs/performance.md describes the rows.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"time"
)

type options struct {
	dir, rows, gosec, taintvet, edit string
	runs, freshRuns                  int
}

func main() {
	if asked, err := answerVet(os.Args[len(os.Args)-1]); asked {
		exit(err)
	}
	var o options
	flag.StringVar(&o.rows, "rows", strings.Join(rowNames(), ","), "the rows to measure")
	flag.IntVar(&o.runs, "runs", 5, "runs of each tool in each row")
	flag.IntVar(&o.freshRuns, "fresh-runs", 1, "runs in the row fresh, where gosec takes minutes")
	flag.StringVar(&o.gosec, "gosec", "gosec", "the path of gosec v2.30.0")
	flag.StringVar(&o.taintvet, "taintvet", "", "the path of taintvet (default: build this one)")
	flag.StringVar(&o.edit, "edit", "", "the `file` to edit, relative to DIR (default: another in each run)")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go run ./bench [flags] DIR")
		flag.PrintDefaults()
	}
	if flag.Parse(); flag.NArg() != 1 || o.runs < 1 || o.freshRuns < 1 {
		flag.Usage()
		os.Exit(2)
	}
	o.dir = flag.Arg(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, o, os.Stdout, os.Stderr)
	stop()
	exit(err)
}

func exit(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
	os.Exit(0)
}

func run(ctx context.Context, o options, out, progress io.Writer) (err error) {
	chosen, err := chooseRows(o.rows)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "taintvet-bench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	fmt.Fprintln(progress, "copying and compiling", o.dir)
	w, err := newWorkspace(ctx, o, scratch, slices.ContainsFunc(chosen, func(r row) bool { return r.peer.name == gosec.name }))
	if err != nil {
		return err
	}
	fmt.Fprint(out, "Medians, and the highest peak of memory. In total compares the sums of all runs.\n\n")
	fmt.Fprintln(out, "| Situation | taintvet | Memory | Peer | Time | Memory | Faster by | In total | Target | Runs |")
	fmt.Fprintln(out, "|---|--:|--:|---|--:|--:|--:|--:|--:|--:|")
	for _, r := range chosen {
		runs := o.runs
		if r.state == noCaches {
			runs = o.freshRuns
		}
		ours, theirs, err := r.measure(w, runs, progress)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		a, b := summarise(ours), summarise(theirs)
		fmt.Fprintf(out, "| %s | %s | %s | %s | %.2fx | %.2fx | %s | %d |\n",
			r.title, a, r.peer.name, b, float64(b.wall)/float64(a.wall), float64(total(theirs))/float64(total(ours)), r.target, runs)
	}
	return nil
}

// A sample is the cost of a command. Memory is that of its largest process, in bytes.
type sample struct {
	wall   time.Duration
	memory int64
}

func (s sample) String() string { return fmt.Sprintf("%.2f s | %d MB", s.wall.Seconds(), s.memory>>20) }

func summarise(samples []sample) (sum sample) {
	var times []time.Duration
	for _, s := range samples {
		times, sum.memory = append(times, s.wall), max(sum.memory, s.memory)
	}
	slices.Sort(times)
	sum.wall = (times[(len(times)-1)/2] + times[len(times)/2]) / 2
	return sum
}

// total is steadier than the median where the runs differ, as edits in different packages do.
func total(samples []sample) (sum time.Duration) {
	for _, s := range samples {
		sum += s.wall
	}
	return sum
}
