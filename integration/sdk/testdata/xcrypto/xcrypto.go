package xcrypto

import (
	"fmt"
	"io"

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
