package runner

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// This file has the parts of the table's rows that take more than a line.

func prefixed(prefix string, words []string) []string {
	var all []string
	for _, word := range words {
		all = append(all, prefix+word)
	}
	return all
}

// mainClass returns the full name of the compiled Java class to start.
func mainClass(j job) string {
	classes := os.DirFS(filepath.Join(j.folder, "classes"))
	source := path.Base(j.entry)
	best, bestScore := "Main", -1
	_ = fs.WalkDir(classes, ".", func(name string, _ fs.DirEntry, _ error) error { // Java itself says so if there is no class
		class, err := fs.ReadFile(classes, name)
		if err != nil {
			return nil
		}
		if score := scoreAsMainClass(name, class, source); score > bestScore {
			best = strings.ReplaceAll(strings.TrimSuffix(name, ".class"), "/", ".")
			bestScore = score
		}
		return nil
	})
	return best
}

// scoreAsMainClass ranks a class file. That spells out the names of its methods, each after its length, and the name of its source.
func scoreAsMainClass(name string, class []byte, source string) (score int) {
	const ( // each outweighs all that follow
		hasMain         = 4
		isFromSource    = 2
		isNamedAsSource = 1
	)
	if bytes.Contains(class, []byte("\x00\x04main")) {
		score += hasMain
	}
	if bytes.Contains(class, []byte(source)) {
		score += isFromSource
	}
	if stem(name) == stem(source) {
		score += isNamedAsSource
	}
	return score
}

func goSettings() []string {
	return []string{"CGO_ENABLED=0", "GOTOOLCHAIN=local", "GOPROXY=off", "GOWORK=off", "GOFLAGS=-buildvcs=false", "GOMAXPROCS=2"}
}

// compileGoLibrary compiles the standard packages that pupils use into Go's usual cache, and returns that.
// The compiler may read the cache but not write to it, and without these every program would take many seconds.
func compileGoLibrary(ctx context.Context, t toolchain) (string, error) {
	packages := strings.Fields("bufio container/list errors flag fmt log math math/big os runtime/debug slices sort strconv strings time")
	if _, err := ask(ctx, t.tool, goSettings(), append([]string{"build"}, packages...)...); err != nil {
		return "", err
	}
	cache, err := ask(ctx, t.tool, goSettings(), "env", "GOCACHE")
	if cache == "" && err == nil {
		err = errors.New("go has no build cache")
	}
	return cache, err
}

// buildGo names only the files of the main package. Go finds the other packages itself.
func buildGo(j job) []string {
	inOtherPackage := func(name string) bool { return path.Dir(name) != path.Dir(j.entry) }
	return command(j.tool, []string{"build", "-o", "program.exe"}, slices.DeleteFunc(slices.Clone(j.sources), inOtherPackage))
}

// buildDotnet calls the C# compiler itself, which takes a tenth of the time of building a project and needs no network.
func buildDotnet(j job) []string {
	latest := func(pattern string) string {
		found, _ := filepath.Glob(filepath.Join(filepath.Dir(j.tool), pattern))
		if len(found) == 0 {
			return pattern // the command then fails, and names it
		}
		return found[len(found)-1]
	}
	libraries, _ := filepath.Glob(filepath.Join(latest("packs/Microsoft.NETCore.App.Ref/*/ref/*"), "*.dll"))
	compiler := []string{latest("sdk/*/Roslyn/bincore/csc.dll"), "-nologo", "-warn:0", "-debug:portable", "-out:program.dll"}
	return command(j.tool, compiler, prefixed("-r:", libraries), j.sources)
}
