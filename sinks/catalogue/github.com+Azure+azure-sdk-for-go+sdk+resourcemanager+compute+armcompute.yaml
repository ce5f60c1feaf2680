name: Azure Compute
sinks:
  # A virtual machine runs the script, or what it downloads from the URI.
  - {field: [.RunCommandInput.Script, ".VirtualMachineRunCommandScriptSource.{Script,ScriptURI}"], rule: exec, as: line}
  - {field: [.RunCommandInput.CommandID, .VirtualMachineRunCommandScriptSource.CommandID], rule: exec, as: program}
  - {field: ".RunCommandInputParameter.{Name,Value}", rule: exec, as: env}
