package decode

// A Schema is the part of JSON Schema (draft 7) that the grammar needs.
type Schema struct {
	Draft                string             `json:"$schema,omitempty"`
	Title                string             `json:"title,omitempty"`
	Description          string             `json:"description,omitempty"`
	Type                 []string           `json:"type,omitempty"`
	Enum                 []string           `json:"enum,omitempty"`
	Items                *Schema            `json:"items,omitempty"`
	Properties           map[string]*Schema `json:"properties,omitempty"`
	AdditionalProperties *bool              `json:"additionalProperties,omitempty"`
	Required             []string           `json:"required,omitempty"`
	AllOf                []*Schema          `json:"allOf,omitempty"`
	AnyOf                []*Schema          `json:"anyOf,omitempty"`
	OneOf                []*Schema          `json:"oneOf,omitempty"`
}

// Schema describes the documents whose root is v.
func (v Value) Schema(title string) *Schema {
	s := v.schema()
	s.Draft, s.Title = "http://json-schema.org/draft-07/schema#", title
	return s
}

func mappingSchema(keys []Key, needs []Need) *Schema {
	s := &Schema{Type: []string{"object"}, Properties: map[string]*Schema{}, AdditionalProperties: new(false)}
	if len(needs) == 0 {
		s.Type = append(s.Type, "null")
	}
	for _, k := range keys {
		s.Properties[k.Name] = k.Value.schema()
		s.Properties[k.Name].Description = k.Doc
	}
	for _, need := range needs {
		if len(need) == 1 {
			s.Required = append(s.Required, need[0])
			continue
		}
		choice := new(Schema)
		for _, name := range need {
			choice.OneOf = append(choice.OneOf, &Schema{Required: []string{name}})
		}
		s.AllOf = append(s.AllOf, choice)
	}
	return s
}
