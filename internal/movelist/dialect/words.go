package dialect

import (
	"slices"
	"strings"
)

// role is what a known word says about its neighbours. Words only confirm what
// the shape suggests: a list in a language that is not here is read all the same.
type role uint16

const (
	fromWord   role = 1 << iota // the source follows
	toWord                      // the target follows, or the source came just before
	diskWord                    // a disk's name follows
	numberWord                  // may stand between a diskWord and the name
	diskSuffix                  // a disk's name came just before
	pluralWord                  // after a number: the line is about a tower, not a disk
	callWord                    // the line tells of a call or a task, not a move
	crashWord                   // the program failed
	baseWord                    // the line is the base case's move
	voidWord                    // what a language prints for a missing value
	leftPeg
	middlePeg
	rightPeg

	pegWord = leftPeg | middlePeg | rightPeg
)

type lexicon map[string]role

func newLexicon() lexicon {
	words := lexicon{}
	for r, list := range map[role]string{
		fromWord: `from off de del desde du depuis da dal dalla dallo do von vom aus van från fra frá z ze od iz din dari từ
			с со из от з зі із від са από 从 從 由 自 من از จาก`,
		toWord: `to onto into on toward towards a à al au vers sur hacia hasta para pra ao alla allo verso nach auf zu zum zur
			naar till til na do la ke sang đến tới qua на в во к до у στο στον στη στην προς 到 至 向 往 إلى الى به ไป
			から より 에 서 से থেকে den dan ten tan`,
		diskWord: `disk disc ring plate piece block disco disque anneau anel anillo aro scheibe schijf skiva skive brikke dysk krążek
			kotouč discul korong levy kiekko cakram piringan đĩa диск кольцо кільце δίσκο δίσκος 盘 盤 子 碟 輪 ディスク 판 डिस्क`,
		numberWord: `number no nr num n size of numero número numéro nummer номер`,
		diskSuffix: `号 號 番 번`,
		pluralWord: `disks discs rings plates pieces blocks discos disques dischi anneaux scheiben schijven skivor krążki
			диска дисков диски дисків кольца колец`,
		callWord: `hanoi hanoï toh towerofhanoi towersofhanoi call calling called entering exit exiting leave leaving
			return returning returned recursion recursive solve solving solved solution subproblem task every all between
			print printf println cout puts using via through usando utilisant über через`,
		crashWord: `error exception traceback fault panic usage invalid`,
		baseWord:  `base`,
		voidWord:  `nan none null nil undefined`,
		leftPeg: `left source src start origin from first one initial begin beg home origen origem origine inicio inicial départ depart
			gauche izquierda esquerda sinistra partenza links quelle anfang левый первый 左 甲`,
		middlePeg: `middle mid center centre auxiliary aux auxilliary auxillary helper help spare temp tmp temporary buffer via using
			intermediate inter extra other work second two auxiliar auxiliaire milieu centro medio meio mitte hilf hilfe средний второй 中 乙`,
		rightPeg: `right destination dest dst target goal end finish final to last third three destino arrivée droite derecha direita
			destra arrivo rechts ziel правый третий 右 丙`,
	} {
		for _, w := range strings.Fields(list) {
			words[w] |= r
		}
	}
	return words
}

// arrowIn returns 1 if punctuation points right, −1 if it points left, and otherwise 0.
func arrowIn(gap string) int {
	right, left := strings.ContainsAny(gap, ">→⇒⟶⟹➔➜➝➞➡⇨↦⮕▶►»"), strings.ContainsAny(gap, "<←⇐⟵⟸⬅⇦◀◄")
	switch {
	case right && (!left || strings.Contains(gap, "->") && !strings.Contains(gap, "<-")): // <A> -> <C>
		return 1
	case left && !right:
		return -1
	}
	return 0
}

// direction says how firmly known words and arrows mark two tokens as the ends of
// a move, from 0 to 2, and whether the target comes first.
func direction(tokens []token, i, j int) (firmness int, reversed bool) {
	var before, between role
	for k := i - 1; k >= max(i-4, 0) && before == 0; k-- {
		if before = tokens[k].role & (fromWord | toWord); tokens[k].kind == number {
			break
		}
	}
	arrow := 0
	for k := j; k > i; k-- {
		// In a list such as {from => A, to => C}, the arrows belong to the labels.
		if k == i+1 || tokens[k-1].role&(fromWord|toWord) == 0 {
			arrow += tokens[k].arrow
		}
		if marks := tokens[k].role & (fromWord | toWord); k < j && marks != 0 {
			between = marks
		}
	}
	switch {
	case before&fromWord != 0 && between&toWord != 0:
		return 2, false
	case before&toWord != 0 && between&fromWord != 0:
		return 2, true
	case arrow != 0:
		return 2, arrow < 0
	case i > 0 && j == i+2 && (tokens[i-1].role|tokens[j-1].role)&pegWord == leftPeg|rightPeg: // src=A dest=C
		return 2, tokens[i-1].role&rightPeg != 0
	case before&fromWord != 0 || between&toWord != 0:
		return 1, false
	case between != 0:
		return 1, true
	}
	return 0, false
}

// tellsOfCall reports whether a record has the marks of a heading or a recursion trace.
func tellsOfCall(tokens []token) bool {
	for i, t := range tokens {
		counted := i > 0 && tokens[i-1].kind == number && t.gap == "" && tokens[i-1].key != "1"
		if t.role&pluralWord != 0 && counted || t.role&(callWord|pegWord) == callWord {
			return true
		}
	}
	return false
}

// namesDisk reports whether a known word marks a token as the name of a disk.
func namesDisk(tokens []token, i int) bool {
	if i+1 < len(tokens) && tokens[i+1].role&diskSuffix != 0 {
		return true
	}
	for i--; i > 0 && tokens[i].role&numberWord != 0; i-- {
	}
	return i >= 0 && tokens[i].role&diskWord != 0 && (i == 0 || tokens[i-1].key != article)
}

func hasRole(tokens []token, r role) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.role&r != 0 })
}
