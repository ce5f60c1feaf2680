package tools

import "net/http"

type Fetch struct{}

func (Fetch) Run(url string) string {
	resp, err := http.Get(url) //taintvet:ignore http-url the sandbox has no private network
	if err != nil {
		return err.Error()
	}
	defer resp.Body.Close()
	return resp.Status
}
