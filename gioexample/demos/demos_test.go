package demos

import (
	"fmt"
	"go/format"
	"image"
	"image/color"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/io/transfer"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	"github.com/brio-anim/brio/gioanim/lottie"
	"github.com/brio-anim/brio/gioanim/shape"
	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestMain(m *testing.M) {
	SetLook(Look{ui.Theme(), ui.White, ui.Ink, ui.Muted, ui.Periwinkle, ui.Indigo, ui.Coral, ui.Teal, ui.Plum, ui.Amber, ui.Mist})
	m.Run()
}

func all() (demos []Demo) {
	for _, group := range Groups() {
		demos = append(demos, group.Demos...)
	}
	return demos
}

func TestEveryFileIsShown(t *testing.T) {
	want := []string{"demos.go", "kit.go", "kitinput.go", "look.go", "program.go"}
	for _, demo := range all() {
		want = append(want, demo.File)
	}
	slices.Sort(want)
	got, err := fs.Glob(files, "*.go")
	tu.NoError(t, err)
	got = slices.DeleteFunc(got, func(name string) bool { return strings.HasSuffix(name, "_test.go") })
	tu.Equal(t, "files", strings.Join(got, " "), strings.Join(want, " "))
}

// The programs are built in a module of their own, so they can use nothing that brio keeps to itself.
func TestEveryProgramBuilds(t *testing.T) {
	dir := t.TempDir()
	root, err := filepath.Abs("../..")
	tu.NoError(t, err)
	for _, name := range []string{"go.mod", "go.sum"} {
		content, err := os.ReadFile(filepath.Join(root, name))
		tu.NoError(t, err)
		tu.NoError(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	for _, demo := range all() {
		program, folder := demo.Program(), filepath.Join(dir, strings.TrimSuffix(demo.File, ".go"))
		formatted, err := format.Source([]byte(program))
		tu.NoError(t, err)
		tu.Equal(t, demo.File+" is formatted", string(formatted), program)
		_, shown, _ := strings.Cut(demo.Source(), "\n)\n")
		tu.Equal(t, demo.File+" is in it as shown", strings.Contains(program, shown), true)
		tu.NoError(t, os.Mkdir(folder, 0o700))
		tu.NoError(t, os.WriteFile(filepath.Join(folder, "main.go"), []byte(program), 0o600))
	}
	run := func(env []string, args ...string) {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v go %v: %v\n%s", env, args, err, out)
		}
	}
	run(nil, "mod", "edit", "-module", "demo", "-require", "github.com/brio-anim/brio@v0.0.0", "-replace", "github.com/brio-anim/brio="+root)
	// The linker takes seconds, so all are compiled and one is linked. The browser's tests run one.
	run(nil, "list", "-export", "./...")
	run(nil, "build", "-o", os.DevNull, "./lottie")
	run([]string{"GOOS=js", "GOARCH=wasm"}, "vet", "./...")
}

func TestAProgramHasOnlyTheHelpersThatItUses(t *testing.T) {
	program := find("spring.go").Program()
	for text, want := range map[string]bool{"func ball(": true, "func (k *keypad) ring(": true, "func stage(": false, "type button": false, "var coral": false} {
		tu.Equal(t, text, strings.Contains(program, text), want)
	}
	tu.Equal(t, "its colour", strings.Contains(program, "var indigo = color.NRGBA{R: 75, G: 71, B: 214, A: 255}"), true)
}

func TestTheInstallLineIsTheReadmes(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	tu.NoError(t, err)
	tu.Equal(t, "in the README", strings.Contains(string(readme), InstallLine+"\ngo mod tidy\n"), true)
}

func find(file string) Demo {
	demos := all()
	return demos[slices.IndexFunc(demos, func(d Demo) bool { return d.File == file })]
}

// user has one demo in a window.
type user struct {
	*animtest.Window
	t *testing.T
}

func open(t *testing.T, file string) user {
	demo, scene := find(file), new(gioanim.Scene)
	u := user{&animtest.Window{Size: image.Pt(300, Height), Rate: 30}, t}
	u.Show(func(gtx C) D { return scene.Layout(gtx, demo.Layout) })
	u.Run(3 * time.Second)
	return u
}

func (u user) sees(name string) bool {
	_, found := u.Find(name)
	return found
}

func (u user) find(name string) f32.Point {
	u.t.Helper()
	at, found := u.Find(name)
	tu.Equal(u.t, name+" is on screen", found, true)
	return at
}

// press presses keys, and lets each one's motion end.
func (u user) press(keys ...key.Name) {
	for _, name := range keys {
		u.Key(name, 0)
		u.Run(2 * time.Second)
	}
}

// extent returns the least rectangle that holds every pixel of a colour.
func (u user) extent(c color.NRGBA) (extent image.Rectangle) {
	u.t.Helper()
	picture, err := film.Image(u.Window)
	tu.NoError(u.t, err)
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 2 }
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if p := picture.RGBAAt(x, y); near(p.R, c.R) && near(p.G, c.G) && near(p.B, c.B) {
				extent = extent.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return extent
}

func (u user) paste(text string) {
	u.Queue(transfer.DataEvent{Type: "application/text", Open: func() io.ReadCloser { return io.NopCloser(strings.NewReader(text)) }})
	u.Run(100 * ms)
}

const (
	tab, enter, space     = key.NameTab, key.NameReturn, key.NameSpace
	up, down, left, right = key.NameUpArrow, key.NameDownArrow, key.NameLeftArrow, key.NameRightArrow
)

func TestKeysWorkEveryDemo(t *testing.T) {
	// The last key is to change the picture. Other demos need Tab and Return.
	keys := map[string][]key.Name{
		"spring.go": {tab, right}, "stream.go": {tab, up}, "drag.go": {tab, down}, "header.go": {tab, down},
		"sheet.go": {tab, up}, "sticky.go": {tab, down}, "reorder.go": {tab, space, down}, "board.go": {tab, space, right},
		"parsemotion.go": {tab, tab, tab, enter}, "pager.go": {tab, tab, enter}, "stack.go": {tab, tab, enter},
	}
	for _, demo := range all() {
		t.Run(demo.Title, func(t *testing.T) {
			script, special := keys[demo.File]
			if !special {
				script = []key.Name{tab, enter}
			}
			u, last := open(t, demo.File), len(script)-1
			u.press(script[:last]...)
			tu.Equal(t, "the focus shows", u.extent(amber).Empty(), false)
			before, err := film.Image(u.Window)
			tu.NoError(t, err)
			u.Key(script[last], 0)
			u.paste(redSquare) // Only a demo that has asked gets it.
			u.Run(200 * ms)
			after, err := film.Image(u.Window)
			tu.NoError(t, err)
			tu.Equal(t, "the picture is as it was", slices.Equal(before.Pix, after.Pix), false)
			u.Run(2 * time.Second)
			tu.Equal(t, "the focus still shows", u.extent(amber).Empty(), false)
		})
	}
}

func TestArrowsMoveTheTargetWithinTheDemo(t *testing.T) {
	u := open(t, "spring.go")
	u.press(tab, left, up)
	tu.Equal(t, "the ball", u.extent(indigo).Inset(1).In(image.Rect(52, 52, 108, 108)), true)
	u.press(left, left, left, left, right)
	tu.Near(t, "one step from the edge", float64(u.extent(indigo).Min.X), 70-28, 1)
}

func TestArrowsSendTheTileToEachCorner(t *testing.T) {
	u := open(t, "drag.go")
	u.press(tab)
	for _, step := range []struct {
		arrow  key.Name
		corner image.Point
	}{{right, image.Pt(196, 24)}, {down, image.Pt(196, 196)}, {left, image.Pt(24, 196)}, {left, image.Pt(24, 196)}, {up, image.Pt(24, 24)}} {
		u.press(step.arrow)
		tu.Equal(t, "after "+string(step.arrow), u.extent(indigo).Min, step.corner)
	}
}

func TestArrowsGoThroughAListAndBack(t *testing.T) {
	for _, file := range []string{"header.go", "sheet.go", "sticky.go"} {
		u := open(t, file)
		u.press(tab)
		start, err := film.Image(u.Window)
		tu.NoError(t, err)
		u.press(down, down, down)
		tu.Equal(t, file+" reaches a later row", u.sees("Neptune") && u.find("Neptune").Y < Height, true)
		u.press(up, up, up)
		end, err := film.Image(u.Window)
		tu.NoError(t, err)
		tu.Equal(t, file+" is back at the start", slices.Equal(start.Pix, end.Pix), true)
	}
}

func TestTheFocusComesBackFromAPageOrAnOverlay(t *testing.T) {
	for name, c := range map[string]struct {
		file        string
		there, back []key.Name
	}{
		"a planet":         {"shared.go", []key.Name{tab, tab}, []key.Name{enter}},
		"a dialog":         {"dialog.go", []key.Name{tab}, []key.Name{enter}},
		"a sheet":          {"dialog.go", []key.Name{tab, tab}, []key.Name{enter}},
		"a dismissed menu": {"menu.go", []key.Name{tab}, []key.Name{down, key.NameEscape}},
	} {
		u := open(t, c.file)
		u.press(c.there...)
		ring := u.extent(amber)
		u.press(enter)
		tu.Equal(t, name+" has the focus", u.extent(amber) != ring && !u.extent(amber).Empty(), true)
		for i := range 10 {
			u.Key(tab, pick(i < 5, 0, key.ModShift))
			u.Run(100 * ms)
			tu.Equal(t, fmt.Sprint(name, " shows no ring after Tab ", i), u.extent(amber).Empty(), false)
		}
		u.press(c.back...)
		tu.Equal(t, "the ring after "+name, u.extent(amber), ring)
	}
}

func TestArrowsChooseFromTheMenu(t *testing.T) {
	u := open(t, "menu.go")
	u.press(tab, enter, down, down, enter)
	tu.Equal(t, "two down", u.sees("Earth") && !u.sees("Mercury"), true)
	u.press(enter, up, up, up, enter)
	tu.Equal(t, "three up, round the end", u.sees("Mars") && !u.sees("Earth"), true)
}

func TestTheCarouselHasNoEnd(t *testing.T) {
	u := open(t, "carousel.go")
	for i := range 6 {
		u.Touch(f32.Pt(80, 120)).MoveBy(f32.Pt(100, 0), 150*ms).Lift().Wait()
		u.RunUntilIdle(t)
		card := u.extent(hue(7 - i))
		tu.Near(t, fmt.Sprint("the card's middle after swipe ", i), float64(card.Min.X+card.Max.X)/2, 150, 1)
	}
}

func TestAHeaderSticks(t *testing.T) {
	u := open(t, "sticky.go")
	u.Scroll(f32.Pt(100, 100), f32.Pt(0, 320))
	u.RunUntilIdle(t)
	tu.Equal(t, "the second header's top", u.extent(coral).Min, image.Point{})
	thumb := f32.Pt(295, 100)
	u.Drag(thumb, thumb.Add(f32.Pt(0, 200)), 300*ms)
	u.RunUntilIdle(t)
	tu.Equal(t, "the scrollbar leads to the last", u.sees("Voyage 6"), true)
}

func TestZoomVisitsEachPlanet(t *testing.T) {
	u := open(t, "zoom.go")
	u.press(tab)
	for n := range 4 {
		u.press(enter)
		tu.Equal(t, planets[n]+" fills the view", u.extent(hue(n)).Dx() > 200, true)
	}
	u.press(enter)
	tu.Equal(t, "zoomed out", u.extent(indigo).Dx(), 84)
}

func TestPullingTheRefreshDemoBringsARow(t *testing.T) {
	u := open(t, "refresh.go")
	first := u.find("Mercury")
	u.Touch(first).MoveBy(f32.Pt(0, 200), 300*ms).Lift().Wait()
	u.Run(800 * ms)
	tu.Near(t, "held open", u.find("Mercury").Y-first.Y, 56, 1)
	u.RunUntilIdle(t)
	tu.Equal(t, "the new row is first", u.find("Neptune"), first)
}

func TestTheMotionAgreesWithItsField(t *testing.T) {
	u := open(t, "parsemotion.go")
	u.Click(u.find("Paste"))
	u.paste("transition: opacity 4s linear;\n")
	u.Click(u.find("Try it"))
	u.Move(f32.Point{}, 0)
	u.Run(2 * time.Second)
	ball := u.extent(indigo)
	tu.Near(t, "the ball, halfway", float64(ball.Min.X+ball.Max.X)/2, 150, 3)

	u.Click(u.find("Paste"))
	u.paste("wobble")
	tu.Equal(t, "a lane for a wrong text", u.sees("Your motion"), false)
	u.Click(u.find("Paste"))
	u.paste("1s" + strings.Repeat(" ", 100_000) + "wobble")
	tu.Equal(t, "a text that was cut short", u.sees("The text is too long"), true)
	u.press(tab)
	u.Key("A", key.ModShortcut)
	u.press(key.NameDeleteBackward)
	tu.Equal(t, "an empty field", u.sees("No motion"), true)
}

func TestTheIconsHaveTheirFilesColours(t *testing.T) {
	u := open(t, "icon.go")
	for range 2 {
		for _, c := range []color.NRGBA{indigo, coral, ui.RGB(0xffb02e), ui.RGB(0x4fd6c3)} {
			tu.Equal(t, fmt.Sprint(c, " is missing"), u.extent(c).Empty(), false)
		}
		u.Click(u.find("Other icon"))
		u.RunUntilIdle(t)
	}
}

const (
	redSquare = `<svg viewBox="0 0 10 10"><rect width="5" height="10" fill="red"/></svg>`
	// blueDot crosses its picture in a second. Its blend mode is left open.
	blueDot = `{"w": 100, "h": 100, "fr": 30, "ip": 0, "op": 30, "layers": [{"nm": "Dot", "ty": 4, "bm": %d, "ip": 0, "op": 30,
		"ks": {"p": {"a": 1, "k": [{"t": 0, "s": [10, 50], "o": {"x": 0, "y": 0}, "i": {"x": 1, "y": 1}}, {"t": 30, "s": [90, 50]}]}},
		"shapes": [{"ty": "el", "p": {"k": [0, 0]}, "s": {"k": [20, 20]}}, {"ty": "fl", "c": {"k": [0, 0, 1]}, "o": {"k": 100}}]}]}`
)

func TestAPastedFileIsDrawnOrRefusedWithItsCause(t *testing.T) {
	red, blue := ui.RGB(0xff0000), ui.RGB(0x0000ff)
	u := open(t, "yourfile.go")
	paste := func(text string) {
		u.Key("V", key.ModShortcut)
		u.paste(text)
	}
	for _, start := range []string{"", "\uFEFF\r\n "} {
		paste(start + redSquare)
		tu.Equal(t, "the SVG's square", u.extent(red).Size(), image.Pt(100, 200))
		paste("")
		tu.Equal(t, "after an empty clipboard", u.extent(red).Size(), image.Pt(100, 200))

		paste(start + fmt.Sprintf(blueDot, 0))
		tu.Equal(t, "the SVG has gone", u.extent(red).Empty(), true)
		for range 2 {
			tu.Equal(t, "the dot starts at the left", u.extent(blue).Max.X < 150 && !u.extent(blue).Empty(), true)
			u.RunUntilIdle(t)
			tu.Equal(t, "the dot ends at the right", u.extent(blue).Min.X > 150, true)
			u.Click(u.find("Replay"))
			u.Run(100 * ms)
		}
	}
	for _, text := range []string{fmt.Sprintf(blueDot, 3), `{"w":`, `<svg viewBox="0 0 9 9"><text>a</text></svg>`, "hello"} {
		paste(fmt.Sprintf(blueDot, 0))
		paste(text)
		_, cause := shape.Parse(text, "")
		switch text[0] {
		case '{':
			_, cause = lottie.Parse([]byte(text))
		case 'h':
			cause = fmt.Errorf("not an SVG or a Lottie file (%w)", cause)
		}
		tu.Equal(t, cause.Error(), u.sees(cause.Error()), true)
		tu.Equal(t, "the last file has gone", u.extent(blue).Empty() && !u.sees("Replay"), true)
	}
}

func TestAClickLeavesNoRing(t *testing.T) {
	u := open(t, "shared.go")
	for _, name := range []string{"Earth", "All planets"} {
		u.Click(u.find(name))
		u.RunUntilIdle(t)
		tu.Equal(t, "the ring after "+name, u.extent(amber), image.Rectangle{})
	}
}

// A copied program fills its window, and a browser's is large.
func TestTheSheetReachesTheBottomOfALargeWindow(t *testing.T) {
	u := open(t, "sheet.go")
	u.Size = image.Pt(500, 900)
	u.Frame()
	u.press(tab, up)
	tu.Equal(t, "the sheet's top and bottom", [2]int{u.extent(indigo).Min.Y, u.extent(indigo).Max.Y}, [2]int{24, 900})
}

func TestTheLottieCoverFinishesBeforeItPlaysAgain(t *testing.T) {
	group := Groups()[2]
	u := user{&animtest.Window{Size: image.Pt(300, Height)}, t}
	u.Show(group.Cover)
	u.Run(800 * ms)
	group.Play()
	tu.Near(t, "seconds left to play", u.RunUntilIdle(t).Seconds(), 0.5, 0.1)
}
