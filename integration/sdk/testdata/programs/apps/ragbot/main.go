// Ragbot answers questions from a handbook.
package main

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/tmc/langchaingo/llms/ollama"

	"example.com/sdk/programs/apps/ragbot/answer"
	"example.com/sdk/programs/apps/ragbot/followup"
	"example.com/sdk/programs/apps/ragbot/index"
	"example.com/sdk/programs/apps/ragbot/present"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	docs := flag.String("docs", "handbook", "directory to index")
	out := flag.String("out", "answers", "directory for answers")
	flag.Parse()
	ctx := context.Background()

	db := must(sql.Open("sqlite", "ragbot.db"))
	handbook := must(index.Open())
	if err := errors.Join(handbook.AddDir(ctx, *docs), os.MkdirAll(*out, 0o755)); err != nil { // ok paths from flags
		log.Fatal(err)
	}
	engine := &answer.Engine{Model: must(ollama.New(ollama.WithModel("small"))), Searcher: handbook}

	for questions := bufio.NewScanner(os.Stdin); questions.Scan(); {
		followup.Refresh(db)
		a, passages, err := engine.Ask(ctx, questions.Text())
		if err != nil {
			log.Print(err)
			continue
		}
		fmt.Println(a.Text) // ok shown to the user
		present.Citations(os.Stdout, passages)
		present.CheckLinks(os.Stdout, a)
		present.Previews(os.Stdout, a)
		present.Chart(os.Stdout, db, a)
		if err := errors.Join(present.Export(*out, a), present.Cache(*out, a), followup.Add(db, a.FollowUp)); err != nil {
			log.Print(err)
		}
	}
}
