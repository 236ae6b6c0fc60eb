package store

import (
	"syscall/js"
	"testing"
)

// setStorage stands in for the browser: reading localStorage runs the getter.
func setStorage(getter string) {
	js.Global().Call("eval", `{
		const items = new Map()
		const storage = {
			getItem: key => items.get(key) ?? null,
			setItem: (key, value) => items.set(key, value),
			removeItem: key => items.delete(key),
			key: i => [...items.keys()][i] ?? null,
			get length() { return items.size },
		}
		Object.defineProperty(globalThis, "localStorage", {configurable: true, get() {`+getter+`}})
	}`)
}

func emptyShelf(testing.TB) shelf {
	setStorage("return storage")
	return openShelf()
}

// fillUp makes writes fail until free is called.
func fillUp(*Store) (kind Kind, free func()) {
	js.Global().Call("eval", `{
		const usual = localStorage.setItem
		localStorage.setItem = () => { throw new Error("QuotaExceededError") }
		globalThis.free = () => { localStorage.setItem = usual }
	}`)
	return NoStorage, func() { js.Global().Call("free") }
}

func TestStorageSwitchedOff(t *testing.T) {
	for _, getter := range []string{"throw new Error('SecurityError')", "return null", "return undefined"} {
		setStorage(getter)
		s, settings := Open(nil)
		wantNothingSaved(t, s, settings)
		saveNew(s, 3, 5)
		wantProblems(t, s, NoStorage)
	}
}

func TestDamagedFileStaysWhenStorageIsFull(t *testing.T) {
	shelf := emptyShelf(t)
	put(t, shelf, "best.txt", "damaged")

	s := open()
	fillUp(s)
	s.SaveBest(Contest{Disks: 3}, 7)
	wantUnsaved(t, s, Stuck)
	wantProblems(t, s, Stuck)
	wantFile(t, shelf, "best.txt", "damaged")
}
