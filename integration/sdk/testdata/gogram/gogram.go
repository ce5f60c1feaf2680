package gogram

import (
	"bytes"
	"os"
	"os/exec"

	"github.com/amarnathcjd/gogram/telegram"
)

func Listen(c *telegram.Client) {
	c.On("message", func(m *telegram.NewMessage) error {
		return os.Remove(m.Text()) // want "file-write"
	})
	c.OnCommand("run", func(m *telegram.NewMessage) error {
		m.Reply(m.Args())                   // ok a text
		c.SendMessage("me", m.Text())       // ok a text
		c.SendMedia("me", m.Media())        // ok already on Telegram
		c.UploadFile([]byte(m.Text()))      // ok content
		return exec.Command(m.Args()).Run() // want "exec"
	})
}

func History(c *telegram.Client) {
	messages, _ := c.GetHistory("news")
	os.Remove(messages[0].Message.Message) // want "file-write"
	os.Remove(c.AppHash())                 // ok the operator's
}

func Send(c *telegram.Client, m *telegram.NewMessage) {
	c.SendMedia("me", reply())                                           // want "exec" "file-read" "http-url"
	c.SendAlbum("me", []string{"a.png", reply()})                        // want "exec" "file-read" "http-url"
	m.ReplyMedia(reply())                                                // want "exec" "file-read" "http-url"
	c.UploadFile(reply())                                                // want "file-read"
	c.SendMessage("me", "", &telegram.SendOptions{Media: reply()})       // want "exec" "file-read" "http-url"
	c.SendMedia("me", "a.png", &telegram.MediaOptions{Thumb: reply()})   // want "file-read"
	c.SendMedia("me", "a.png", &telegram.MediaOptions{Caption: reply()}) // ok a caption
}

func Download(c *telegram.Client, m *telegram.NewMessage) {
	m.Download()                                                      // want "file-write"
	m.Download(&telegram.DownloadOptions{FileName: m.File.Name})      // want "file-write"
	m.Download(&telegram.DownloadOptions{FileName: "a.bin"})          // ok a fixed name
	m.Download(&telegram.DownloadOptions{Buffer: new(bytes.Buffer)})  // ok no file
	c.DownloadMedia(m.Media(), &telegram.DownloadOptions{Threads: 2}) // want "file-write"

	var content bytes.Buffer
	c.DownloadMedia("id", &telegram.DownloadOptions{Buffer: &content})
	exec.Command("sh", "-c", content.String()).Run() // want "exec"
}

func Connect() {
	telegram.NewClient(telegram.ClientConfig{Session: reply()}) // want "file-write"
	telegram.NewClient(telegram.ClientConfig{IpAddr: reply()})  // want "http-url"
	telegram.ProxyFromURL(reply())                              // want "http-url"
}

//taintvet:source llm
func reply() string { return os.Getenv("REPLY") }
