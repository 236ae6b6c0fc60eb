package main

// A page has no subcommands, which keeps them out of its download.
func commands() []command {
	return []command{windowCommand(nil)}
}
