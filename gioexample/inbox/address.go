package inbox

import "slices"

// Opened returns the name of the open mail, such as "primary-3", or "" if there is none.
func (a *App) Opened() string {
	if a.opened == nil {
		return ""
	}
	return a.opened.name
}

// Open shows the mail of that name, or the folders for "". It reports false, and
// changes nothing, if no folder shows such a mail.
func (a *App) Open(name string) bool {
	if name == a.Opened() {
		return true
	}
	m := a.find(name)
	if m == nil && name != "" {
		return false
	}
	a.dialog.Open, a.drawer.Open, a.sheet.Open, a.sort.Open = false, false, false, false
	if a.opened = m; m != nil {
		m.read = true
		a.tabs.Select(m.folder)
	}
	return true
}

func (a *App) find(name string) *mail {
	for i := range a.folders {
		visible := a.folders[i].visible
		if at := slices.IndexFunc(visible, func(m *mail) bool { return m.name == name }); at >= 0 {
			return visible[at]
		}
	}
	return nil
}
