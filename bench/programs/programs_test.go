package programs

import (
	"fmt"
	"path/filepath"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/driver"
	"github.com/taintvet/taintvet/internal/engine"
)

// prepare writes a program, and returns a function that analyses it with no
// cache and checks the findings.
func prepare(t testing.TB, s Shape, n int) func() {
	t.Setenv(cache.Env, "off")
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	want, err := s.Write(dir, n)
	if err != nil || len(want) == 0 {
		t.Fatalf("%d marks, %v", len(want), err)
	}
	cfg, err := config.Load(dir, "", config.Overrides{})
	if err != nil {
		t.Fatal(err)
	}
	return func() {
		out, err := driver.Run(t.Context(), driver.Options{Dir: dir, Config: cfg})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, f := range out.Result.Findings {
			got = append(got, fmt.Sprintf("%s:%d", f.Pos.File, f.Pos.Line))
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("found %d places, want %d; the first are\n%q, want\n%q", len(got), len(want), got[:min(len(got), 5)], want[:min(len(want), 5)])
		}
	}
}

func TestShapes(t *testing.T) {
	for _, s := range Shapes {
		t.Run(s.Name, func(t *testing.T) { prepare(t, s, min(s.Size/50, 6000))() })
	}
}

// BenchmarkShapes runs each shape at a tenth of its size, and in full.
func BenchmarkShapes(b *testing.B) {
	engine.SpendMemory()
	for _, s := range Shapes {
		for _, n := range []int{s.Size / 10, s.Size} {
			b.Run(fmt.Sprint(s.Name, "/", n), func(b *testing.B) {
				run := prepare(b, s, n)
				debug.FreeOSMemory()
				peak := watchMemory()
				b.ReportAllocs()
				for b.Loop() {
					run()
				}
				b.ReportMetric(float64(peak())/(1<<20), "peak-MB")
			})
		}
	}
}

// watchMemory samples the memory that the process holds, until the returned
// function is called for the peak.
func watchMemory() func() uint64 {
	result := make(chan uint64)
	go func() {
		samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		peak, tick := uint64(0), time.Tick(5*time.Millisecond)
		for {
			metrics.Read(samples)
			peak = max(peak, samples[0].Value.Uint64()-samples[1].Value.Uint64())
			select {
			case result <- peak:
				return
			case <-tick:
			}
		}
	}()
	return func() uint64 { return <-result }
}
