package guard

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
)

const journalVersion = 1

var journalHeader = fmt.Appendf(nil, "{\"guard_journal\":%d}\n", journalVersion)

// OpenJournal opens the journal in the named file, and creates it if need be.
// Only one Journal may use a file at a time: one that finds the file changed
// under it fails from then on.
//
// A line that cannot be read, such as one cut off by a crash, may have tainted
// any run that had started by then. So all those runs count as tainted.
func OpenJournal(name string) (*Journal, error) {
	f, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, fmt.Errorf("guard: journal: %w", err)
	}
	j := &Journal{file: &journalFile{File: f}}
	if err := j.load(); err != nil {
		f.Close()
		return nil, fmt.Errorf("guard: journal %s: %w", name, err)
	}
	return j, nil
}

func (j *Journal) load() error {
	data, err := io.ReadAll(j.file)
	if err != nil {
		return err
	}
	j.file.size = int64(len(data))
	if rest, ok := bytes.CutPrefix(journalHeader, data); ok { // new, or cut off in the header
		return j.file.write(rest)
	}
	lines := bytes.Split(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("\n"))
	if err := checkHeader(lines[0]); err != nil {
		return err
	}
	for i, line := range lines[1:] {
		var e entry
		if json.Unmarshal(line, &e) == nil && slices.Contains(entryKinds, e.Kind) {
			j.remember(e)
		} else if len(bytes.TrimSpace(line)) > 0 {
			j.taintAll(fmt.Sprintf("line %d of the journal is damaged", i+2))
		}
	}
	if len(lines[len(lines)-1]) > 0 {
		// The fragment stays, so every later load comes to the same conclusion.
		return j.file.write([]byte("\n"))
	}
	return nil
}

func checkHeader(line []byte) error {
	var header struct {
		Version int `json:"guard_journal"`
	}
	if json.Unmarshal(line, &header) != nil || header.Version < 1 {
		return errors.New("the file is not a journal; name a new file")
	}
	if header.Version != journalVersion {
		return fmt.Errorf("it has format version %d; upgrade guard to read it", header.Version)
	}
	return nil
}

// taintAll marks every run known so far.
func (j *Journal) taintAll(reason string) {
	for thread, entries := range j.threads {
		seen := map[string]bool{}
		for _, e := range entries {
			if !seen[e.Run] {
				seen[e.Run] = true
				j.remember(entry{Kind: entryTaint, Thread: thread, Run: e.Run, Reason: reason})
			}
		}
	}
}

// A journalFile knows how long it should be, and so notices a second writer.
type journalFile struct {
	*os.File
	size int64
}

func (f *journalFile) unchanged() error {
	info, err := f.Stat()
	if err != nil {
		return err
	}
	if info.Size() != f.size {
		return errors.New("something else has changed the file")
	}
	return nil
}

func (f *journalFile) append(e entry) error {
	line, err := json.Marshal(e)
	if err != nil {
		return err
	}
	return f.write(append(line, '\n'))
}

// write returns once data is on the disk.
func (f *journalFile) write(data []byte) error {
	if err := f.unchanged(); err != nil {
		return err
	}
	n, err := f.Write(data)
	f.size += int64(n)
	if err != nil {
		return err
	}
	return f.Sync()
}
