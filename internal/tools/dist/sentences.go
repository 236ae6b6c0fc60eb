package main

import (
	"hanoi/internal/i18n"
)

// The web page's own words, around the program.
const (
	loadingLabel      i18n.Phrase = "Loading…"
	plainPageLabel    i18n.Phrase = "Open the plain page" // A link to the page with no flags in its address.
	needsWebGLMessage i18n.Phrase = "This page needs WebGL 2, which is missing or switched off. " +
		"Turn on graphics acceleration in the browser’s settings, or try another browser."
	needsServerMessage i18n.Phrase = "A browser can’t load this program from a file. " +
		"Put its folder on a web server, or run this in the folder and open the address that it prints:"
	cannotLoadMessage i18n.Phrase = "Can’t load the program. Reload the page to try again."
	crashMessage      i18n.Phrase = "The program has crashed. Reload the page, and look under Saved games for the one you were playing."
	flagsInLinkAdvice i18n.Phrase = "In a link, the flags -disks 4 -paused are written ?disks=4&paused" // Keep both examples as they are.
)

// What only a screen reader says.
const (
	keysAdvice i18n.Phrase = "Type two pegs, such as A and C, to move a disk. Tab goes through the controls. K opens the lessons, and F1 the help."
)

const linkMakerLabel i18n.Phrase = "For whoever made the link" // Unfolds the technical reason why a link is broken.
