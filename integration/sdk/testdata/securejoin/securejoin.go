package securejoin

import (
	"os"

	securejoin "github.com/cyphar/filepath-securejoin"
	_ "github.com/cyphar/filepath-securejoin/pathrs-lite"

	"example.com/sdk/untrusted"
)

func Join() {
	inside, _ := securejoin.SecureJoin("work", untrusted.Text())
	os.Remove(inside) // ok confined
	anywhere, _ := securejoin.SecureJoin(untrusted.Text(), "notes")
	os.Remove(anywhere) // want "file-write"
}
