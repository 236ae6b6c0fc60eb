package check

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"
)

// plainLoop compiles each program once, and runs it once for each size.
const plainLoop = `for f in *.*; do
	case $f in
	*.py) run="$PYTHON $f" ;;
	*.js) run="node $f" ;;
	*.c) gcc -o "$OUT/p" $f; run=$OUT/p ;;
	*.cpp) g++ -o "$OUT/p" $f; run=$OUT/p ;;
	*.go) go build -o "$OUT/p" $f; run=$OUT/p ;;
	*.java) javac -encoding UTF-8 -d "$OUT" $f; run="java -cp $OUT H" ;;
	esac
	for n in 3 4; do echo $n | $run >/dev/null; done
done`

// realPython finds Python past any version manager's stand-in, which is slow.
func realPython(b *testing.B) string {
	found, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
	if err != nil {
		b.Skip(err)
	}
	return strings.TrimSpace(string(found))
}

// classOf returns programs in six languages, of which a third have a call with its pegs in the wrong order.
// No two are alike, nor are those of two calls, so that no compiler has one in its cache.
func classOf(pupils int) (files []txtar.File) {
	for i := range pupils {
		t := templates()[i%len(templates())]
		text := strings.Replace(t.text, "{move}", t.spell(fmt.Sprint("Move disk {n} from {a} to {b}", strings.Repeat(" ", i))), 1)
		if i/len(templates())%3 == 1 || i%15 == 0 {
			text = strings.Replace(text, "1, c, b, a", "1, b, c, a", 1)
		}
		if t.extension == ".go" {
			text += fmt.Sprintln("var made =", time.Now().UnixNano())
		}
		files = append(files, txtar.File{Name: fmt.Sprint("pupil", i, t.extension), Data: []byte(text)})
	}
	return files
}

func BenchmarkRunningAClass(b *testing.B) {
	python := realPython(b)
	var ours, loops time.Duration
	for b.Loop() {
		folder := folderOf(b, classOf(30)...)
		began := time.Now()
		checkAll(b, running(b), folder)
		ours += time.Since(began)

		loop := exec.Command("bash", "-ec", plainLoop)
		loop.Dir = folderOf(b, classOf(30)...)
		loop.Env = append(loop.Environ(), "PYTHON="+python, "OUT="+b.TempDir())
		began = time.Now()
		if said, err := loop.CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, said)
		}
		loops += time.Since(began)
	}
	b.ReportMetric(ours.Seconds()/float64(b.N), "class-s")
	b.ReportMetric(float64(ours)/float64(loops), "of-shell-loop")
}

func BenchmarkReadingAClass(b *testing.B) {
	python, folder := realPython(b), folderOf(b, classOf(300)...)
	var ours, pythons time.Duration
	for b.Loop() {
		began := time.Now()
		checkAll(b, Checker{}, folder)
		ours += time.Since(began)

		began = time.Now()
		for range 30 {
			if err := exec.Command(python, "-c", "").Run(); err != nil {
				b.Fatal(err)
			}
		}
		pythons += time.Since(began)
	}
	b.ReportMetric(float64(ours)/float64(pythons), "of-30-pythons")
}
