package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
)

// ReadFormat2 migrates the text in a saved game of format 2, which holds no procedure beside it. The game's history counts
// the moves of the text as it was read then, so the text is not vetted, and its words mean what they meant in that format.
func ReadFormat2(text string) (*procedure.Program, error) {
	program, err := notation.Parse([]byte(text))
	if err == nil {
		return program, nil
	}
	languages := readLanguages()
	for _, h := range hallmarks {
		if h.language.isRead() && h.pattern.MatchString(text) { // the likeliest is tried first
			languages = slices.Insert(languages, 0, h.language)
			break
		}
	}
	for _, in := range languages {
		program, err = read(&file{language: in, vocabulary: format2Words{}, isOldSave: true}, []byte(text))
		if err == nil {
			return program, nil
		}
	}
	return nil, err
}

// format2Words is part of format 2, and must never change.
type format2Words struct{}

var (
	format2Trace     = regexp.MustCompile(`(?i)\b(call|enter|exit|leav|return|debug|trace|solv|recurs|dis[ck]s\b)`)
	format2Disk      = regexp.MustCompile(`(?i)\b(dis[ck]o?|disque|scheibe|ring|plate)[ #:]*(\d*)( |:|$)`)
	format2Forwards  = regexp.MustCompile(`(?i)\b(on|in)?to\b|>|→`)
	format2Backwards = regexp.MustCompile(`(?i)\bfrom\b|<-|←`)
	format2Roles     = []*regexp.Regexp{
		procedure.Start: regexp.MustCompile(`(?i)^_?(fro?m|source|src|start|ori|begin|init|quelle|von|depart)`),
		procedure.Goal:  regexp.MustCompile(`^_?((?i:de?st|target|goal|end|fin|ziel|nach|arriv)|[tT]o($|[_A-Z]|peg|rod|pole))`),
		procedure.Spare: regexp.MustCompile(`(?i)^_?(via|aux|spare|te?mp|help|mid|inter|with|using|other|extra|buf|by|hilf)`),
	}
)

func (format2Words) order(_, between, _ string) wording.Order {
	if format2Forwards.MatchString(between) {
		return wording.Order{Marked: true}
	}
	return wording.Order{Reversed: format2Backwards.MatchString(between)}
}

func (format2Words) isTrace(text string) bool { return format2Trace.MatchString(text) }

func (format2Words) namesDisk(before string) bool {
	phrase, digits := format2DiskIn(before)
	return phrase != "" && digits == "" && strings.HasSuffix(before, phrase)
}

func (format2Words) fixedDisk(text string) (int, bool) {
	_, digits := format2DiskIn(text)
	disk, err := strconv.Atoi(digits[:min(len(digits), mostDigits)])
	return disk, err == nil
}

// format2DiskIn returns a text's first phrase such as "disk 1" or "ring #", and its digits. Either may be "".
func format2DiskIn(text string) (phrase, digits string) {
	match := format2Disk.FindStringSubmatch(text)
	if match == nil {
		return "", ""
	}
	return match[0], match[2]
}

func (format2Words) isNamedFor(name string, role procedure.Role) bool {
	return format2Roles[role].MatchString(name)
}
