package cache

import (
	"encoding/binary"
	"errors"
)

// ErrDamaged reports bytes that [Join] did not write.
var ErrDamaged = errors.New("damaged record")

// Join returns the parts as one record.
func Join(parts ...[]byte) []byte {
	size := 0
	for _, part := range parts {
		size += binary.MaxVarintLen32 + len(part)
	}
	record := make([]byte, 0, size)
	for _, part := range parts {
		record = append(binary.AppendUvarint(record, uint64(len(part))), part...)
	}
	return record
}

// Split returns the parts of a record, without copying them.
func Split(record []byte) ([][]byte, error) {
	var parts [][]byte
	for len(record) > 0 {
		n, size := binary.Uvarint(record)
		if size <= 0 || n > uint64(len(record)-size) {
			return nil, ErrDamaged
		}
		record = record[size:]
		parts, record = append(parts, record[:n:n]), record[n:]
	}
	return parts, nil
}
