package zerolog

import (
	"github.com/rs/zerolog/log"

	"example.com/sdk/untrusted"
)

func Log() {
	log.Info().Str("page", untrusted.Text()).Send()              // want "log"
	log.Info().Int("size", len(untrusted.Text())).Msg("fetched") // ok a length
}
