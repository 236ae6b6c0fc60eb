//go:build !js

package main

func commands() []command {
	return []command{
		windowCommand(nil), learnCommand(), movesCommand(), showCommand(), codeCommand(),
		checkCommand(), replayCommand(), exportCommand(), worksheetCommand(),
	}
}
