package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// joinSegments gives a WebAssembly module one data segment. Go's linker cuts the data
// into 100,000 to leave out runs of zeros, and their addresses cost 0.2 MB more than
// those zeros once the file is compressed.
func joinSegments(module []byte) ([]byte, error) {
	const header, dataSection, i32Const, end = 8, 11, 0x41, 0x0b
	in := bytes.NewBuffer(module)
	out := bytes.Clone(in.Next(header))
	for in.Len() > 0 {
		id := in.Next(1)[0]
		section := in.Next(number(in))
		if id == dataSection {
			var memory []byte
			segments := bytes.NewBuffer(section)
			for range number(segments) {
				opening := segments.Next(2)
				address := number(segments)
				closing := segments.Next(1)
				if !bytes.Equal(opening, []byte{0, i32Const}) || !bytes.Equal(closing, []byte{end}) {
					return nil, errors.New("the linker has written a new kind of data segment")
				}
				data := segments.Next(number(segments))
				memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
				copy(memory[address:], data)
			}
			section = appendSized([]byte{1, 0, i32Const, 0, end}, memory) // one segment, at address 0
		}
		out = appendSized(append(out, id), section)
	}
	return out, nil
}

// number reads a LEB128, which is Go's varint.
func number(in *bytes.Buffer) int {
	n, _ := binary.ReadUvarint(in) // the linker's output is whole
	return int(n)
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}
