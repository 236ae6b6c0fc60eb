package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"hanoi/internal/check/source"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
)

// readProgram reads a procedure from a file. Its error comes from source.Read, or from the operating system.
func readProgram(path string) (*procedure.Program, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return source.Read(path, file)
}

// loadProgram is readProgram with an error that is fit to print.
func loadProgram(language i18n.Language, path string) (*procedure.Program, error) {
	program, err := readProgram(path)
	if err != nil {
		return nil, programError(language, path, err)
	}
	return program, nil
}

func programError(language i18n.Language, path string, err error) error {
	return fmt.Errorf("%s: %s", i18n.Printable(path), source.SayRefusedDetails(language, err))
}

// parseProgram is loadProgram for the text that a link holds.
func parseProgram(language i18n.Language, text string) (*procedure.Program, error) {
	program, err := source.Read("", strings.NewReader(text))
	if err != nil {
		return nil, errors.New(source.SayRefused(language, err))
	}
	return program, nil
}
