package code

import "strings"

// indentOf counts the spaces before a line. The stars that go down a block comment
// stand one further in than its beginning, which is no depth of its own.
func indentOf(line string) (spaces int, starred bool) {
	text := strings.TrimLeft(line, " ")
	spaces = len(line) - len(text)
	if spaces > 0 && strings.HasPrefix(text, "*") {
		return spaces - 1, true
	}
	return spaces, false
}

// indentStep returns the spaces by which a listing most often goes further in.
func indentStep(lines []string) int {
	step := 1
	last := 0
	counts := map[int]int{}
	for _, line := range lines {
		if strings.TrimSpace(line) == "" {
			continue
		}
		spaces, _ := indentOf(line)
		if rise := spaces - last; rise > 0 {
			counts[rise]++
			if counts[rise] > counts[step] {
				step = rise
			}
		}
		last = spaces
	}
	return step
}

// indents returns the spaces to show before each line, given so many for each level.
func indents(lines []string, perLevel int) []int {
	const deepest = 6
	step := indentStep(lines)
	shown := make([]int, len(lines))
	for i, line := range lines {
		spaces, starred := indentOf(line)
		shown[i] = perLevel * min((spaces+step-1)/step, deepest)
		if starred {
			shown[i]++
		}
	}
	return shown
}
