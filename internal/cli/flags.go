package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/enclosing"
)

// options holds the command line. File names are absolute once it is parsed.
type options struct {
	dir, configFile, baselineFile string
	overrides                     config.Overrides
	rev, tags                     string
	tests, prune, print           bool
	outputs                       []output
	// operands follow the subcommand.
	operands []string
}

type command struct {
	run func(*session, context.Context) error
	// flags holds the names of those that it takes.
	flags      string
	noOperands bool
}

const (
	configFlags   = "C config profile trust fail-on"
	analysisFlags = configFlags + " tags tests"
)

var (
	check       = command{run: (*session).check, flags: analysisFlags + " baseline format new-from-rev"}
	subcommands = map[string]command{
		"baseline": {run: (*session).baseline, flags: analysisFlags + " baseline prune"},
		"init":     {run: (*session).init, flags: analysisFlags + " print"},
		"explain":  {run: (*session).explain, flags: analysisFlags + " baseline"},
		"audit":    {run: (*session).audit, flags: analysisFlags + " baseline"},
		"rules":    {run: (*session).rules, flags: configFlags, noOperands: true},
		"version":  {run: (*session).version, noOperands: true},
		"help":     {run: (*session).help},
	}
)

// flagSet has no usage texts, since help.txt has them.
func (o *options) flagSet() *flag.FlagSet {
	flags := flag.NewFlagSet("taintvet", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&o.dir, "C", "", "")
	flags.StringVar(&o.configFile, "config", "", "")
	flags.StringVar(&o.baselineFile, "baseline", "", "")
	flags.StringVar(&o.overrides.Profile, "profile", "", "")
	flags.StringVar(&o.overrides.FailOn, "fail-on", "", "")
	flags.StringVar(&o.rev, "new-from-rev", "", "")
	flags.StringVar(&o.tags, "tags", "", "")
	flags.BoolVar(&o.tests, "tests", false, "")
	flags.BoolVar(&o.prune, "prune", false, "")
	flags.BoolVar(&o.print, "print", false, "")
	flags.Func("format", "", o.addOutput)
	flags.Func("trust", "", func(list string) error {
		o.overrides.Trust = append(o.overrides.Trust, strings.Fields(strings.ReplaceAll(list, ",", " "))...)
		return nil
	})
	return flags
}

// parse reads flags wherever they stand, up to a "--".
func (o *options) parse(args []string) (command, error) {
	var literal []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, literal = args[:i], args[i+1:]
	}
	flags := o.flagSet()
	for len(args) > 0 {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return command{}, err
		} else if err != nil {
			return command{}, usageError(err.Error())
		}
		if args = flags.Args(); len(args) > 0 {
			o.operands, args = append(o.operands, args[0]), args[1:]
		}
	}

	cmd, name := check, "a check"
	if len(o.operands) > 0 {
		if sub, ok := subcommands[o.operands[0]]; ok {
			cmd, name, o.operands = sub, "`taintvet "+o.operands[0]+"`", o.operands[1:]
		}
	}
	o.operands = append(o.operands, literal...)
	var err error
	flags.Visit(func(f *flag.Flag) {
		if !slices.Contains(strings.Fields(cmd.flags), f.Name) {
			err = usagef("-%s does not apply to %s", f.Name, name)
		}
	})
	if cmd.noOperands && len(o.operands) > 0 {
		err = usagef("%s takes no arguments", name)
	}
	if err != nil {
		return command{}, err
	}
	return cmd, o.resolve()
}

// resolve takes file names from the directory of -C, as the go command does.
func (o *options) resolve() (err error) {
	if o.dir, err = filepath.Abs(o.dir); err != nil {
		return err
	}
	if info, err := os.Stat(o.dir); err != nil || !info.IsDir() {
		return fmt.Errorf("-C: %s is not a directory", o.dir)
	}
	// A link that leads into the middle of a repository would hide the repository's root.
	if target, err := filepath.EvalSymlinks(o.dir); err == nil {
		if root, _ := filepath.EvalSymlinks(enclosing.Repository(o.dir)); root != enclosing.Repository(target) {
			o.dir = target
		}
	}
	o.configFile = o.abs(cmp.Or(o.configFile, os.Getenv("TAINTVET_CONFIG")))
	o.baselineFile = o.abs(o.baselineFile)
	return o.resolveOutputs()
}

func (o *options) abs(file string) string {
	if file == "" || filepath.IsAbs(file) {
		return file
	}
	return filepath.Join(o.dir, file)
}
