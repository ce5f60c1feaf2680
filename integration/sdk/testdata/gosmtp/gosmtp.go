package gosmtp

import (
	"fmt"
	"strings"

	"github.com/emersion/go-smtp"

	"example.com/sdk/untrusted"
)

func Whole() {
	smtp.SendMail("mail.example.com:25", nil, "me@example.com", []string{untrusted.Text()}, strings.NewReader("hi")) // want "side-effect"
	smtp.SendMailTLS("mail.example.com:465", nil, "me@example.com", nil, strings.NewReader(untrusted.Text()))        // want "side-effect"
	smtp.DialStartTLS(untrusted.Text(), nil)                                                                         // want "http-url"
}

func Steps(c *smtp.Client) {
	c.Mail("me@example.com", nil) // ok a fixed sender
	c.Rcpt(untrusted.Text(), nil) // want "side-effect"
	body, _ := c.Data()
	body.Write([]byte(untrusted.Text())) // want "side-effect"
	fmt.Fprint(body, untrusted.Text())   // want "side-effect"
}
