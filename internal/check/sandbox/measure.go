package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// measureSandbox adds up the processes of a sandbox, given the number that its first one has outside.
// They are the ones in the sandbox's own /proc.
func measureSandbox(first int) usage {
	outside := fmt.Sprint("/proc/", first)
	inside := outside + "/root/proc"

	// Until bubblewrap has finished setting up, that path still leads to the machine's /proc.
	own, err := os.Readlink(outside + "/ns/pid")
	listed, _ := os.Readlink(inside + "/1/ns/pid")
	if err != nil || listed != own {
		return usage{}
	}

	var total usage
	files, _ := filepath.Glob(inside + "/[0-9]*/stat") // the pattern is sound
	for _, file := range files {
		stat, err := os.ReadFile(file)
		if err != nil {
			continue // it has just ended
		}
		one := parseStat(string(stat))
		total.cpu += one.cpu
		total.memory += one.memory
		total.processes += one.processes
	}
	return total
}

// parseStat reads a process's stat file. The fields are numbered as in proc_pid_stat(5).
func parseStat(stat string) usage {
	const (
		firstAfterName                 = 3
		user, system                   = 14, 15
		childrensUser, childrensSystem = 16, 17
		threads, residentPages         = 20, 24
		tick                           = 10 * time.Millisecond
	)
	fields := strings.Fields(stat[strings.LastIndex(stat, ")")+1:])
	if len(fields) <= residentPages-firstAfterName {
		return usage{}
	}
	field := func(number int) int64 {
		value, _ := strconv.ParseInt(fields[number-firstAfterName], 10, 64)
		return value
	}
	ticks := field(user) + field(system) + field(childrensUser) + field(childrensSystem)
	return usage{
		cpu:       time.Duration(ticks) * tick,
		memory:    field(residentPages) * int64(os.Getpagesize()),
		processes: int(field(threads)),
	}
}
