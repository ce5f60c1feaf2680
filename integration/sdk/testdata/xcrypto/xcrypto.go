package xcrypto

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"

	_ "golang.org/x/crypto/argon2"
	_ "golang.org/x/crypto/bcrypt"
	"golang.org/x/crypto/blake2b"
	_ "golang.org/x/crypto/blake2s"
	_ "golang.org/x/crypto/scrypt"
	_ "golang.org/x/crypto/sha3"
	"golang.org/x/crypto/ssh"

	"example.com/sdk/untrusted"
)

func Remote(s *ssh.Session) {
	s.Run("cat " + untrusted.Text()) // want "exec"
	shell, _ := s.StdinPipe()
	io.WriteString(shell, untrusted.Text())                                // want "exec"
	s.Run(fmt.Sprintf("cat %x", blake2b.Sum256([]byte(untrusted.Text())))) // ok a hash
}

func Tunnel(ctx context.Context, c *ssh.Client, s *ssh.Session) {
	c.DialContext(ctx, "tcp", untrusted.Text())                            // want "http-url"
	c.DialTCP("tcp", nil, &net.TCPAddr{IP: net.ParseIP(untrusted.Text())}) // want "http-url"
	c.DialContext(ctx, untrusted.Text(), "db.example.com:5432")            // ok a fixed host
	s.RequestSubsystem(untrusted.Text())                                   // want "exec"
	s.RequestSubsystem("sftp")                                             // ok a constant
}

func HostKey(conn net.Conn) {
	ssh.NewClientConn(conn, untrusted.Text(), &ssh.ClientConfig{HostKeyCallback: func(host string, _ net.Addr, _ ssh.PublicKey) error {
		return os.Remove(host) // want "file-write"
	}})
	ssh.NewClientConn(conn, "example.com:22", &ssh.ClientConfig{HostKeyCallback: func(host string, _ net.Addr, _ ssh.PublicKey) error {
		return os.Remove(host) // ok a fixed host
	}})
}
