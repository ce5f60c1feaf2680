package cobra

import (
	"os"

	"github.com/spf13/cobra"

	"example.com/sdk/untrusted"
)

var Root = &cobra.Command{
	Run: func(_ *cobra.Command, args []string) {
		os.Remove(args[0])                    // ok the operator's word
		os.Remove(args[0] + untrusted.Text()) // want "file-write"
	},
}
