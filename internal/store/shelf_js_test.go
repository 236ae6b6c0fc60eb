package store

import (
	"syscall/js"
	"testing"

	"hanoi/internal/game"
)

// setStorage stands in for the browser: reading localStorage runs the getter.
func setStorage(getter string) {
	js.Global().Call("eval", `{
		const items = new Map()
		const storage = {
			getItem: key => items.get(key) ?? null,
			setItem: (key, value) => items.set(key, value),
			removeItem: key => items.delete(key),
		}
		Object.defineProperty(globalThis, "localStorage", {configurable: true, get() {`+getter+`}})
	}`)
}

func emptyShelf(testing.TB) shelf {
	setStorage("return storage")
	return openShelf()
}

func TestStorageSwitchedOff(t *testing.T) {
	for _, getter := range []string{"throw new Error('SecurityError')", "return null", "return undefined"} {
		setStorage(getter)
		s, saved := Open(nil)
		wantNothingSaved(t, saved)
		saveTwice(s, shuttled(3, 5, game.Hand))
		wantProblems(t, s, "switched off")
	}
}

func TestStorageFull(t *testing.T) {
	shelf := emptyShelf(t)
	put(t, shelf, "game.txt", version1("game.txt"))
	put(t, shelf, "best.txt", "damaged")
	js.Global().Call("eval", "localStorage.setItem = () => { throw new Error('QuotaExceededError') }")
	s, _ := Open(nil)
	s.SaveBest(3, 7)
	saveTwice(s, shuttled(3, 5, game.Hand))
	wantProblems(t, s, "can’t be set aside", "Can’t save: the browser’s storage is full")
	wantFile(t, shelf, "game.txt", version1("game.txt"))
	wantFile(t, shelf, "best.txt", "damaged")
}
