package llm

// Ask stands for a model.
//
//taintvet:source llm
func Ask(prompt string) string { return prompt }
