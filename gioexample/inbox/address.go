package inbox

import "gioui.org/f32"

// Opened returns the name of the open mail, such as "primary-3", or "" if there is none.
func (a *App) Opened() string {
	if a.reader.mail == nil {
		return ""
	}
	return a.reader.mail.name
}

// Open shows the mail of that name, or the folders for "". It reports false, and
// changes nothing, if no folder shows such a mail.
func (a *App) Open(name string) bool {
	if name == a.Opened() {
		return true
	}
	if name == "" {
		a.closeAll()
		return true
	}
	for i := range a.folders {
		for _, m := range a.folders[i].visible {
			if m.name == name {
				a.closeAll()
				a.tabs.Select(i)
				a.reader.open(C{}, m, false)
				return true
			}
		}
	}
	return false
}

func (a *App) closeAll() {
	a.reader.close()
	a.dialog.open = false
	a.drawer.drag.Jump(f32.Point{})
	a.sheet.drag.Jump(f32.Point{})
}
