package source

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"
)

// MostNotebookBytes is the limit for a Jupyter notebook, which holds pictures beside its code.
const MostNotebookBytes = 8 << 20

// cellText is a cell's source, which the format gives as a string or as a list of lines.
type cellText string

func (c *cellText) UnmarshalJSON(data []byte) error {
	var lines []string
	if json.Unmarshal(data, &lines) == nil {
		*c = cellText(strings.Join(lines, ""))
		return nil
	}
	return json.Unmarshal(data, (*string)(c))
}

// forJupyter matches a line such as %time or !pip, which is no Python.
var forJupyter = regexp.MustCompile(`(?m)^([%!]+[a-z])`)

// NotebookCode returns a notebook's code cells as one Python program, with a line "# %%" before each.
// What the cells once printed is left out: it is no evidence of what they print now. The error is an *Error.
func NotebookCode(text []byte) (string, error) {
	var book struct {
		Cells []struct {
			Type   string `json:"cell_type"`
			Source cellText
		}
		Metadata struct {
			Kernelspec struct{ Language string }
		}
	}
	if len(text) > MostNotebookBytes || json.Unmarshal([]byte(decode(text)), &book) != nil {
		return "", &Error{Problem: BadNotebook}
	}
	kernel := cmp.Or(book.Metadata.Kernelspec.Language, "python")
	if !strings.HasPrefix(strings.ToLower(kernel), "python") {
		return "", &Error{Problem: OtherLanguage}
	}
	var code strings.Builder
	for _, cell := range book.Cells {
		if cell.Type == "code" {
			commentedOut := forJupyter.ReplaceAllString(string(cell.Source), "# $1")
			code.WriteString("# %%\n" + commentedOut + "\n")
		}
	}
	return code.String(), nil
}
