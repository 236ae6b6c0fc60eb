//go:build !windows

package window

// Alert is needed only on Windows, where a double click leaves no place to print.
func Alert(message string, printed bool) {}
