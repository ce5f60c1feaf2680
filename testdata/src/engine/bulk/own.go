package bulk

import (
	"encoding/json"
	"os"
)

type job struct{ ID, Log string }

func (j *job) UnmarshalJSON(data []byte) error {
	var fields map[string]string
	err := json.Unmarshal(data, &fields)
	j.ID, j.Log = fields["ID"], fields["Log"]
	return err
}

func DecodesItself() {
	data, _ := json.Marshal([]job{{ID: "first", Log: model()}})
	var jobs []job
	json.Unmarshal(data, &jobs)
	os.Remove(jobs[0].ID) // want "file-write" // medium
}
