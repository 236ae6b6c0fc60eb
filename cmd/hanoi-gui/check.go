//go:build !js

package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"hanoi/internal/check"
	"hanoi/internal/check/class"
	"hanoi/internal/check/handin"
	"hanoi/internal/check/runner"
	"hanoi/internal/check/sandbox"
	"hanoi/internal/i18n"
)

func checkCommand() command {
	return command{
		name:     "check",
		operands: "[FILE, FOLDER or ZIP...]",
		summary:  "Judge a program, the moves that it printed, or a whole class.",
		examples: []string{
			"hanoi-gui check -run hanoi.py",
			"hanoi-gui check -function hanoi.py",
			"python hanoi.py | hanoi-gui check",
			"hanoi-gui check -run class.zip -feedback pages -format html > report.html",
			"hanoi-gui check class/*.txt -disks 4 -format csv",
			`hanoi-gui check out.txt -pattern "ring {disk}: {from} to {to}"`,
			"hanoi-gui check mine.hanoi -rule cyclic",
		},
		setup: func(flags *flag.FlagSet) func([]string) error {
			listOptions := addListFlags(flags)
			f := checkFlags{
				language:   languageFlag(flags),
				run:        flags.Bool("run", false, "compile and run each program in a sandbox, and judge what it prints"),
				unconfined: flags.Bool("unconfined", false, "with -run, use no sandbox: a program can then do all that you can"),
				function:   flags.Bool("function", false, "judge a source’s function alone, so that a right one passes"),
				feedback:   flags.String("feedback", "", "write a page for each pupil into `FOLDER`"),
				format: option(flags, "format", "text", "the format `F`: text, json, csv, excel or html (default text)",
					oneOf("text", "json", "csv", "excel", "html")),
			}
			return func(operands []string) error {
				options, err := listOptions()
				if err != nil {
					return err
				}
				return f.check(check.Checker{Options: options, Function: *f.function}, match(operands))
			}
		},
	}
}

type checkFlags struct {
	language                  *chosenLanguage
	run, unconfined, function *bool
	feedback                  *string
	format                    *optional[string]
}

func (f checkFlags) check(checker check.Checker, paths []string) error {
	isForPeople := f.format.value == "text" || f.format.value == "html"
	if isForPeople { // what programs read never changes
		checker.Language = f.language.Language
	}
	switch {
	case *f.unconfined && !*f.run:
		return usagef("-unconfined goes only with -run")
	case *f.run && *f.function:
		return usagef("-run judges the whole program, and -function its function alone; give one of them")
	case *f.run && checker.Options.HasScatteredGoal():
		return usagef("-run tells a program only the number of disks, so -goal goes only with lists of moves")
	case *f.run && !check.CanRun(checker.Options):
		return usagef("-run takes puzzles of up to %s moves; give fewer disks", i18n.Commas(check.MostMovesRun))
	case *f.feedback != "" && f.language.Tag() != checker.Language.Tag():
		return usagef("-format %s is always in English, so it can’t go with -feedback in another language", f.format.value)
	}

	report, _ := os.Stdout.Stat()
	finder := handin.Finder{Report: report, IsReport: class.IsReport}
	if len(paths) == 1 {
		announceKeyboard(checker.Language, paths[0])
	}
	pupils := finder.Find(paths)
	if len(pupils) == 0 {
		return usagef("none of these files is a program or a list of moves")
	}
	reports, err := f.judge(checker, pupils)
	if err != nil {
		return err
	}

	if err := printReports(checker.Language, reports, f.format.value); err != nil {
		return fmt.Errorf("can’t write the verdicts: %w", err)
	}
	printTroubles(reports)
	if *f.feedback != "" {
		if err := class.WriteFeedback(*f.feedback, checker.Language, reports); err != nil {
			return fmt.Errorf("can’t write the feedback: %w", err)
		}
	}
	return statusOf(reports)
}

// judge shows its progress. With -run, an interruption lets it stop the programs and remove their folders first.
func (f checkFlags) judge(checker check.Checker, pupils []handin.Pupil) ([]check.Report, error) {
	const interrupted = exitStatus(130)
	ctx := context.Background()
	if *f.run {
		var stop func()
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		box, err := f.sandbox(ctx)
		if ctx.Err() != nil {
			return nil, interrupted
		}
		if err != nil {
			return nil, err
		}
		checker.Runner = runner.New(ctx, box)
	}

	shown := newProgress(checker.Language)
	defer shown.wipe()
	shown.follow(ctx, pupils)
	reports, err := checker.All(ctx, pupils, func(done int) { shown.checked(done, len(pupils)) })
	if err != nil {
		return nil, interrupted
	}
	return reports, nil
}

func (f checkFlags) sandbox(ctx context.Context) (sandbox.Sandbox, error) {
	if *f.unconfined {
		return sandbox.Unconfined(), nil
	}
	language := f.language.Language
	box, err := sandbox.Confined(ctx)
	switch failure, fails := errors.AsType[*sandbox.StartError](err); {
	case errors.Is(err, sandbox.ErrNotLinux):
		return box, usagef("%s", sandboxNeedsLinux.In(language))
	case errors.Is(err, sandbox.ErrNoBubblewrap):
		return box, usagef("%s", sandboxNeedsBubblewrap.In(language))
	case fails:
		return box, usagef("%s", sandboxDoesNotStart.In(language, i18n.Values{"message": i18n.Printable(failure.Message)}))
	case err != nil:
		return box, usagef("%s", check.SayCannotRun(language, err))
	}
	return box, nil
}

// match returns the names that operands stand for; with none, that of standard input.
func match(operands []string) (names []string) {
	for _, operand := range operands {
		names = append(names, handin.Match(operand, runtime.GOOS == "windows")...)
	}
	if names == nil {
		return []string{handin.StandardInput}
	}
	return names
}

func printReports(language i18n.Language, reports []check.Report, format string) (err error) {
	switch {
	case format == "json":
		err = class.WriteJSON(os.Stdout, reports)
	case format == "csv":
		err = class.WriteCSV(os.Stdout, reports)
	case format == "excel":
		err = class.WriteExcel(os.Stdout, reports)
	case format == "html":
		err = class.WritePage(os.Stdout, language, reports)
	case len(reports) == 1:
		_, err = fmt.Printf("%s: %s\n", reports[0].Verdict, reports[0].Details)
	default:
		_, err = fmt.Print(class.Text(language, reports))
	}
	return err
}

// printTroubles says once what this computer lacks, however many programs need it.
func printTroubles(reports []check.Report) {
	said := map[string]bool{"": true}
	for _, r := range reports {
		if !said[r.Trouble] {
			said[r.Trouble] = true
			fmt.Fprintln(os.Stderr, "hanoi-gui:", r.Trouble)
		}
	}
}

// statusOf returns the highest of the reports' exit statuses.
func statusOf(reports []check.Report) (status error) {
	for _, r := range reports {
		switch {
		case r.Verdict.Fails():
			status = exitStatus(1)
		case !r.Verdict.Passes():
			return exitStatus(2)
		}
	}
	return status
}
