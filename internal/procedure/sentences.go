package procedure

import (
	"fmt"
	"strings"
)

// Header writes the top block of a procedure.
func Header(p *Procedure) string {
	return fmt.Sprintf("%s(%s)", p.Name, strings.Join(p.Params, ", "))
}
