// Package streams covers the standard library's pipes, readers, writers and loggers (P1, P7).
package streams

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"log"
	"log/slog"
	"mime/multipart"
	"net"
	"net/http"
	"net/textproto"
	"os"
	"os/exec"
	"strings"
	"text/tabwriter"
)

//taintvet:source llm
func model() string { return "" }

func read(r io.Reader) string {
	data, _ := io.ReadAll(r)
	return string(data)
}

func OSPipe() {
	r, w, _ := os.Pipe()
	w.WriteString(model())
	cmd := exec.Command("sh")
	cmd.Stdin = r // want "exec"
	cmd.Run()
	r, w, _ = os.Pipe()
	w.WriteString("notes.txt")
	os.Remove(read(r)) // ok
}

func NetPipe() {
	a, b := net.Pipe()
	go fmt.Fprint(a, model())
	os.Remove(read(b)) // want "file-write"
	a, b = net.Pipe()
	go fmt.Fprint(a, "notes.txt")
	os.Remove(read(b)) // ok
}

func PipeError() {
	r, w := io.Pipe()
	w.CloseWithError(errors.New(model()))
	data, err := io.ReadAll(r)
	os.Remove(err.Error())  // want "file-write"
	os.Remove(string(data)) // ok
}

func PipeData() {
	r, w := io.Pipe()
	go io.WriteString(w, model())
	data := make([]byte, 64)
	_, err := r.Read(data)
	os.Remove(string(data)) // want "file-write"
	os.Remove(err.Error())  // ok
}

func Multipart() {
	var field, file bytes.Buffer
	multipart.NewWriter(&field).WriteField("a", model())
	os.Remove(field.String()) // want "file-write"
	w := multipart.NewWriter(&file)
	part, _ := w.CreateFormFile("a", "a.txt")
	io.WriteString(part, model())
	os.Remove(file.String())                                        // want "file-write"
	http.Post("https://h.example/", w.FormDataContentType(), &file) // ok
}

func Archives() {
	var entry, header, clean bytes.Buffer
	f, _ := zip.NewWriter(&entry).Create("a")
	f.Write([]byte(model()))
	os.Remove(entry.String()) // want "file-write"
	tar.NewWriter(&header).WriteHeader(&tar.Header{Name: model()})
	os.Remove(header.String()) // want "file-write"
	zip.NewWriter(&clean).Create("a")
	os.Remove(clean.String()) // ok
}

func Encoders() {
	var token, header, line bytes.Buffer
	xml.NewEncoder(&token).EncodeToken(xml.CharData(model()))
	os.Remove(token.String()) // want "file-write"
	http.Header{"A": {model()}}.Write(&header)
	os.Remove(header.String()) // want "file-write"
	textproto.NewWriter(bufio.NewWriter(&line)).PrintfLine("%s", model())
	os.Remove(line.String()) // want "file-write"
}

func Loggers() {
	var plain, structured, clean bytes.Buffer
	log.New(&plain, "", 0).Print(model())
	os.Remove(plain.String()) // want "file-write"
	slog.New(slog.NewJSONHandler(&structured, nil)).With("a", 1).Info("reply", "text", model())
	os.Remove(structured.String()) // want "file-write"
	var global strings.Builder
	log.SetOutput(&global)
	log.Printf("%s", model())
	os.Remove(global.String()) // want "file-write"
	log.New(&clean, "", 0).Print("notes.txt")
	os.Remove(clean.String()) // ok
}

func Rebound() {
	var table, before, after bytes.Buffer
	fmt.Fprintln(new(tabwriter.Writer).Init(&table, 0, 0, 1, ' ', 0), model())
	os.Remove(table.String()) // want "file-write"
	w := gzip.NewWriter(io.Discard)
	w.Reset(&after)
	w.Write([]byte(model()))
	os.Remove(after.String())  // want "file-write"
	os.Remove(before.String()) // ok
	var r gzip.Reader
	r.Reset(strings.NewReader(model()))
	os.Remove(read(&r)) // want "file-write"
}

func ResetReader() {
	r := bufio.NewReader(os.Stdin)
	line, _ := r.ReadString(0)
	os.Remove(line) // ok
	r.Reset(reply{})
	line, _ = r.ReadString(0)
	os.Remove(line) // want "file-write"
}

func Records() {
	record, _ := csv.NewReader(strings.NewReader(model())).Read()
	os.Remove(record[0]) // want "file-write"
	record, _ = csv.NewReader(os.Stdin).Read()
	os.Remove(record[0]) // ok
}

func ReaderBeforeData() {
	var b bytes.Buffer
	r := base64.NewDecoder(base64.StdEncoding, &b)
	b.WriteString(model())
	os.Remove(read(r)) // want "file-write"
}

type reply struct{}

func (reply) Read(p []byte) (int, error) { return copy(p, model()), io.EOF }

func OwnReader() {
	unzipped, _ := gzip.NewReader(reply{})
	os.Remove(read(unzipped))                          // want "file-write"
	os.Remove(read(io.MultiReader(os.Stdin, reply{}))) // want "file-write"
	header, _ := tar.NewReader(reply{}).Next()
	os.Remove(header.Name)                    // want "file-write"
	os.Remove(read(io.MultiReader(os.Stdin))) // ok
}

func Accepted() {
	listener, _ := net.Listen("unix", model()) // want "file-write"
	conn, _ := listener.Accept()
	line, _ := bufio.NewReader(conn).ReadString('\n')
	os.Remove(line)                     // ok
	os.Remove(listener.Addr().String()) // want "file-write"
}
