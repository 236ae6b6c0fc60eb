package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"strconv"
	"strings"

	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/stage"
	"hanoi/internal/procedure/listing"
)

// lookFlags say how a window or a picture looks.
type lookFlags struct {
	speed    *optional[float64]
	theme    *optional[string]
	size     *optional[image.Point]
	panel    *optional[bool]
	showsMap *bool
	code     *optional[listing.Language]
	language *chosenLanguage
}

func addLookFlags(flags *flag.FlagSet) lookFlags {
	f := lookFlags{
		speed: option(flags, "speed", 2, "`X` moves a second, from 0.25 up (default 2)", readSpeed),
		theme: option(flags, "theme", "auto", "the theme `T`: auto, light or dark", oneOf("auto", "light", "dark")),
		size: option(flags, "size", image.Pt(stage.DefaultWidth, stage.DefaultHeight),
			fmt.Sprintf("the size `WxH` in logical pixels (default %dx%d)", stage.DefaultWidth, stage.DefaultHeight), readSize),
		code: option(flags, "code", listing.Pseudo,
			"list the procedure as `F`: pseudo, blocks, python, java, c, cpp, javascript or go", oneOf(listing.Languages()...)),
		language: languageFlag(flags),
		panel:    &optional[bool]{},
		showsMap: flags.Bool("map", false, "show the map of all positions, in the place of the panel"),
	}
	flags.BoolFunc("panel", "show the procedure, the stack and the call tree; -panel=false hides them", func(text string) (err error) {
		f.panel.value, err = strconv.ParseBool(text)
		f.panel.given = true
		return err
	})
	return f
}

// over returns settings with the given flags in their place.
func (f lookFlags) over(settings store.Settings) store.Settings {
	if f.theme.given {
		settings.Theme = f.theme.value
	}
	if f.panel.given {
		settings.Panel = f.panel.value
	}
	if f.code.given {
		settings.Code = f.code.value
	}
	if f.language.given {
		settings.Language = f.language.String()
	}
	return settings
}

func readSpeed(text string) (float64, error) {
	speed, err := strconv.ParseFloat(text, 64)
	if count, notCount := readCount(text); notCount == nil {
		speed = float64(count)
		err = nil // with separators, as -at takes them
	}
	if err != nil && strings.Contains(text, ",") {
		return 0, errors.New("a comma only sets off thousands; write a fraction with a point, such as 0.5")
	}
	if err != nil || !(speed >= play.MinSpeed && speed <= play.MaxSpeed) {
		return 0, errors.New("it must be from 0.25 to 1e18 moves a second")
	}
	return speed, nil
}

func readSize(text string) (image.Point, error) {
	const smallest, largest = 200, 8192
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	w, _ := strconv.Atoi(width)
	h, _ := strconv.Atoi(height)
	if min(w, h) < smallest || max(w, h) > largest {
		return image.Point{}, fmt.Errorf("it must be a width and a height from %d to %d, such as 1280x720", smallest, largest)
	}
	return image.Pt(w, h), nil
}
