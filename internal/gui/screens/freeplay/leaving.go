package freeplay

import (
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
)

// This file has the commands that go to another screen.

// goesTo returns a command, made to go to another screen.
func goesTo(stage *screens.Stage, name screens.Name, command screens.Command) screens.Command {
	command.Run = func() { stage.Show(name) }
	return command
}

func learn(stage *screens.Stage) screens.Command {
	return goesTo(stage, screens.Lessons, screens.Command{
		Label: "Learn", Tip: "Short lessons, from one disk to recursion", Keys: []ui.Key{"K"},
	})
}

func predict(stage *screens.Stage) screens.Command {
	return goesTo(stage, screens.Predicting, screens.Command{Label: "Predict each step", Tip: "Ask what comes next, before each step"})
}

// Edit goes to the editor.
func Edit(stage *screens.Stage) screens.Command {
	return goesTo(stage, screens.Editing, screens.Command{Label: "Edit", Tip: "Change the procedure, with blocks", Keys: []ui.Key{"E"}})
}

func setChallenge(stage *screens.Stage) screens.Command {
	return goesTo(stage, screens.SettingChallenge, screens.Command{
		Label: screens.SetChallengeLabel, Tip: "Choose a puzzle for homework, and copy its link", Icon: scene.Flag,
	})
}
