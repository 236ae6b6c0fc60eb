package wording

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Role is what a known word says about its neighbours. Words only confirm what
// the shape suggests: a list in a language that is not here is read all the same.
type Role uint32

// The roles. A word may have several.
const (
	FromWord     Role = 1 << iota // the source follows
	ToWord                        // the target follows, or the source came just before
	SourceSuffix                  // the source came just before, wherever it stands
	Arrow                         // it is a FromWord or a ToWord by its shape
	DiskWord                      // a disk's name follows
	NumberWord                    // may stand between a DiskWord and the name
	DiskSuffix                    // a disk's name came just before
	PluralWord                    // after a number: the line is about a tower, not a disk
	CallWord                      // the line tells of a call or a task, not a move
	HeadingWord                   // the line announces or sums up
	PromptWord                    // the line asks for input
	CrashWord                     // the program failed
	BaseWord                      // the line is the base case's move
	VoidWord                      // what a language prints for a missing value
	ordinal                       // a number such as "2nd"
	LeftPeg
	MiddlePeg
	RightPeg

	Marker  = FromWord | ToWord
	PegWord = LeftPeg | MiddlePeg | RightPeg
)

func (r Role) has(roles Role) bool { return r&roles != 0 }

// The lexicon and these patterns are never changed.
var (
	lexicon = newLexicon()
	// tooDeep matches a runtime's message for a recursion that never stops.
	tooDeep = regexp.MustCompile(`(?i)recursion|stack ?(overflow|level|size|error)`)
	// caseEnding matches the ending of a Russian adjective.
	caseEnding = regexp.MustCompile(`(ьего|ого|его|ьей|ый|ий|ой|ей|ую|юю|ью)$`)
	// placeholder matches a field of a format that was printed as it stands.
	placeholder = regexp.MustCompile(`[$#]?\{[\pL\pM\w]*\}|%!?[a-zA-Z]|%!|\$[\pL\w]+`)
)

func newLexicon() map[string]Role {
	words := map[string]Role{}
	for r, list := range map[Role]string{
		FromWord: `from off de del desde du depuis da dal dalla dallo do von vom aus van från fra frá z ze od iz din dari từ
			с со из от з зі із від са από 从 從 由 自 من از จาก`,
		ToWord: `to onto into on toward towards a à al au vers sur hacia hasta para pra ao alla allo verso nach auf zu zum zur
			naar till til na do ke sang đến tới qua на в во к до у στο στον στη στην προς 到 至 向 往 إلى الى به ไป
			から より へ 에 서 로 से থেকে den dan ten tan`,
		SourceSuffix: `から より 서 থেকে den dan ten tan`,
		DiskWord: `disk disc ring plate piece block disco disque anneau anel anillo aro scheibe schijf skiva skive brikke dysk krążek
			kotouč discul korong levy kiekko cakram piringan đĩa диск кольцо кільце δίσκο δίσκος 盘 盤 子 碟 輪 ディスク 판 반 环 環 円 圓 डिस्क`,
		NumberWord: `number no nr num n size of numero número numéro nummer номер`,
		DiskSuffix: `号 號 番 번`,
		PluralWord: `disks discs rings plates pieces blocks discos disques dischi anneaux scheiben schijven skivor krążki
			диска дисков диски дисків кольца колец`,
		CallWord: `hanoï toh call calling called entering exit exiting leave leaving
			return returning returned recursion recursive solve solving solved solution subproblem task every all between
			print printf println cout puts console using via through usando utilisant über через`,
		HeadingWord: `tower towers stack height goal welcome puzzle problem example test steps moves sequence total done finished
			completed result torre torres tour turm türme aufgabe lösung solución solução башня башню задача решение 塔`,
		PromptWord: `enter input type choose choice select pick many number numbered n ingrese introduce digite entrez combien anzahl
			введите количество 输 輸 입`,
		CrashWord: `error exception traceback fault panic usage invalid overflow`,
		BaseWord:  `base`,
		VoidWord:  `nan none null nil undefined`,
		LeftPeg: `left source src start origin from first one initial begin beg home origen origem origine inicio inicial départ depart
			partida gauche izquierda esquerda sinistra partenza links quelle anfang лев перв 左 甲 起`,
		MiddlePeg: `middle mid center centre auxiliary aux auxilliary auxillary helper help spare temp tmp temporary buffer via using
			intermediate inter extra other work second two auxiliar auxiliaire milieu centro medio meio mitte hilf hilfe
			средн центральн втор 中 乙 辅 輔`,
		RightPeg: `right destination dest dst target goal end finish final to last third three destino arrivée droite derecha direita
			llegada chegada destra arrivo rechts ziel прав трет 右 丙 目`,
	} {
		for _, w := range strings.Fields(list) {
			words[w] |= r
		}
	}
	return words
}

// lookUp returns a lower-case word's key and role.
func lookUp(text string) (key string, r Role) {
	key = text
	const firstCyrillic = "а"
	if text >= firstCyrillic { // a Russian name's ending varies with its grammatical case
		key = caseEnding.ReplaceAllString(text, "")
	}
	switch {
	case strings.HasSuffix(key, "error") || strings.HasSuffix(key, "exception"):
		return key, CrashWord
	case strings.Contains(key, "hanoi"):
		return key, CallWord
	}
	return key, lexicon[text] | lexicon[key]
}

// arrowIn returns ToWord if punctuation points right, FromWord if it points left, and otherwise 0.
func arrowIn(gap string) Role {
	if !strings.ContainsFunc(gap, func(c rune) bool { return c == '<' || c == '>' || c > unicode.MaxASCII }) {
		return 0
	}
	right := strings.ContainsAny(gap, ">→⇒⟶⟹➔➜➝➞➡⇨↦⮕▶►»")
	left := strings.ContainsAny(gap, "<←⇐⟵⟸⬅⇦◀◄")
	leftIsBracket := strings.Contains(gap, "->") && !strings.Contains(gap, "<-") // <A> -> <C>
	switch {
	case right && (!left || leftIsBracket):
		return ToWord
	case left && !right:
		return FromWord
	}
	return 0
}

// IsDiskName reports whether a known word marks a token as the name of a disk: "disk 2", "disk number 2", "2nd disk" or "2号".
func IsDiskName(tokens []Token, i int) bool {
	if i+1 < len(tokens) {
		next := tokens[i+1]
		isNthDisk := tokens[i].Is(ordinal) && next.Is(DiskWord) && next.Gap == " "
		if isNthDisk || next.Is(DiskSuffix) {
			return true
		}
	}
	word := i - 1
	for word > 0 && tokens[word].Is(NumberWord) {
		word--
	}
	followsArticle := word > 0 && tokens[word-1].Key == article // in "Move a disk 1 to 3", the 1 is a peg
	return word >= 0 && tokens[word].Is(DiskWord) && !followsArticle
}

// HasRole reports whether any token has one of some roles.
func HasRole(tokens []Token, r Role) bool {
	return slices.ContainsFunc(tokens, func(t Token) bool { return t.Is(r) })
}

// TellsOfOverflow reports whether an error message is that of a recursion which never stops.
func TellsOfOverflow(message string) bool { return tooDeep.MatchString(message) }

// Placeholders returns the fields of a format that a text shows as they stand, such as {source} or %d.
func Placeholders(text string) []string { return placeholder.FindAllString(text, -1) }
