package playwright

import (
	"path/filepath"

	"github.com/playwright-community/playwright-go"
)

func Save(download playwright.Download) {
	download.SaveAs(filepath.Join("downloads", download.SuggestedFilename())) // want "file-write"
	download.SaveAs(download.URL())                                           // want "file-write"
	download.SaveAs("downloads/report.pdf")                                   // ok a constant
}

func Record(page playwright.Page) {
	name := page.URL()
	page.Video().SaveAs(name)                                                       // want "file-write"
	page.Context().Tracing().Stop(name)                                             // want "file-write"
	page.Context().StorageState(name)                                               // want "file-write"
	page.Locator("h1").Screenshot(playwright.LocatorScreenshotOptions{Path: &name}) // want "file-write"
	page.Locator(name).Screenshot()                                                 // ok a selector
}
