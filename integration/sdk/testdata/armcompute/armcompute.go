package armcompute

import (
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/to"
	"github.com/Azure/azure-sdk-for-go/sdk/resourcemanager/compute/armcompute/v6"

	"example.com/sdk/untrusted"
)

func Action() armcompute.RunCommandInput {
	return armcompute.RunCommandInput{
		CommandID: to.Ptr("RunShellScript"),            // ok a constant
		Script:    []*string{to.Ptr(untrusted.Text())}, // want "exec"
	}
}

func Managed() armcompute.VirtualMachineRunCommand {
	script := untrusted.Text()
	return armcompute.VirtualMachineRunCommand{
		Location: &script, // ok runs nothing of it
		Properties: &armcompute.VirtualMachineRunCommandProperties{
			Source: &armcompute.VirtualMachineRunCommandScriptSource{Script: &script}, // want "exec"
		},
	}
}
