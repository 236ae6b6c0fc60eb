package main

import (
	"flag"
	"fmt"
	"strconv"

	"hanoi/internal/game"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/stage"
	"hanoi/internal/learn/course"
	"hanoi/internal/puzzle"
)

func learnCommand() command {
	return command{
		name:     "learn",
		summary:  "Open the course, where you left it: from one disk to writing the recursion.",
		examples: []string{"hanoi-gui learn", "hanoi-gui learn -lesson 6 -fullscreen"},
		setup: func(flags *flag.FlagSet) func([]string) error {
			lesson := lessonFlag(flags)
			shown := addWindowFlags(flags)
			return func([]string) error {
				after := game.New(game.Puzzle{Start: puzzle.Tower(3, puzzle.A), Goal: puzzle.Tower(3, puzzle.C)})
				return shown.open(opening{Config: stage.Config{Begin: play.Begin{Game: after}, Screen: intake.Screen{Learn: true, Lesson: lesson.value}}})
			}
		},
	}
}

func lessonFlag(flags *flag.FlagSet) *optional[int] {
	last := len(course.Lessons())
	return option(flags, "lesson", 0, fmt.Sprintf("open the course at lesson `N`, from 1 to %d", last), func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > last {
			return 0, fmt.Errorf("it must be a number from 1 to %d", last)
		}
		return n, nil
	})
}
