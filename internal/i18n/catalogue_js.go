package i18n

import "syscall/js"

// Catalogue returns the text of a language's, or nothing. The page fetches it, so that nobody waits for all of them.
func Catalogue(tag Tag) []byte {
	if tag == "en" {
		return nil
	}
	fetched := make(chan string, 1)
	take := js.FuncOf(func(_ js.Value, args []js.Value) any {
		fetched <- args[0].String()
		return nil
	})
	defer take.Release()
	js.Global().Get("page").Call("catalogue", string(tag)).Call("then", take)
	return []byte(<-fetched)
}
