package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/taintvet/taintvet/internal/propose"
	"github.com/taintvet/taintvet/internal/report"
)

func (s *session) init(ctx context.Context) error {
	cfg, err := s.config()
	if err != nil {
		return err
	}
	if cfg.File != "" && !s.print {
		return fmt.Errorf("%s exists already, and is left as it is; `taintvet init -print` shows further proposals", s.relative(cfg.File))
	}
	out, err := s.analyse(ctx, s.driverOptions(cfg))
	if err != nil {
		return err
	}
	draft := propose.From(out.Result.Findings)
	if s.print {
		return draft.Write(s.stdout, cfg.Root)
	}
	file, err := os.OpenFile(filepath.Join(cfg.Root, ".taintvet.yaml"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err := errors.Join(draft.Write(file, cfg.Root), file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	_, err = fmt.Fprintf(s.stdout, "Wrote %s. For %s it proposes %s, %s, %s and %s.\n"+
		"Uncomment those that you trust and run `taintvet`; `taintvet baseline` accepts what is left for now.\n",
		s.relative(file.Name()), report.Count(len(out.Result.Findings), "finding"), report.Count(len(draft.Confirmations), "confirmation"),
		report.Count(len(draft.Sanitizers), "sanitizer"), report.Count(len(draft.Trusted), "trusted loader"),
		report.Count(len(draft.Rules)+len(draft.Accepted), "lesser exception"))
	return err
}
