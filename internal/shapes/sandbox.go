package shapes

import (
	"slices"
	"strings"
)

// An option of a sandbox or a container takes one value, unless it matches one of these globs.
const (
	containerSwitches list = `-[ditPqT] --{rm,detach,interactive,tty,privileged,init,read-only,quiet,build,service-ports,publish-all} --no-*`
	sandboxSwitches   list = `-[aimqrU] --{un,}share-* --no* --{die-with-parent,new-session,clearenv,as-pid-1,quiet,private,seccomp}
		--private-{tmp,dev} --{fork,pid,net,mount,mount-proc,ipc,uts,map-root-user,scope,pipe,pty,wait,collect}`
	takesTwo list = `--{,ro-,dev-}bind{,-try,-data} --{symlink,setenv,file,chmod}`
)

// containerRole follows docker, whose exec and run take a container or an image, and then a command.
func containerRole(words []string) Role {
	i := slices.IndexFunc(words, launches.has)
	if i < 0 || slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, "--entrypoint") }) {
		return plainRole(words)
	}
	return sandboxRole(words[i+1:], containerSwitches, 1)
}

// sandboxRole follows a program that takes options and some operands of its own, and then a command.
func sandboxRole(words []string, switches list, operands int) Role {
	for i := 0; i < len(words); i++ {
		switch word := words[i]; {
		case word == gap, word == "--":
		case !isOption(word) && operands == 0:
			return roleOf(programOf(word), words[i+1:], true)
		case !isOption(word):
			operands--
		case strings.Contains(word, "="), len(word) > 2 && word[1] != '-', matches(switches, word):
		default:
			if i++; matches(takesTwo, word) {
				i++
			}
			if i >= len(words) {
				return plainRole(words)
			}
		}
	}
	if operands > 0 {
		return plainRole(words)
	}
	return Code
}
