// Gio adds a canvas and a hidden text area to #giowindow when its window opens.
new MutationObserver(([{ target }], observer) => {
	observer.disconnect();
	hearKeys(target.querySelector("textarea"));
	capturePointer(target.querySelector("canvas"));
}).observe(document.getElementById("giowindow"), { childList: true });

function hearKeys(area) {
	// Gio listens only to the text area. To focus that would raise a phone's
	// keyboard, so it gets a copy of each key that no other element has taken.
	function forward(event) {
		if (event.target !== document.body) return;
		const { key, shiftKey, ctrlKey, altKey, metaKey } = event;
		const copy = new KeyboardEvent(event.type, { key, shiftKey, ctrlKey, altKey, metaKey, cancelable: true });
		area.dispatchEvent(copy);
		// Gio claims every arrow, but Alt+Left and Cmd+Left are the browser's Back.
		if (copy.defaultPrevented && !altKey && !metaKey) event.preventDefault();
	}
	addEventListener("keydown", forward);
	addEventListener("keyup", forward);

	// Gio blurs the text area on leaving a text field, and then takes that for the
	// window's loss of focus, which cancels a press. Tell it of the window's instead.
	area.blur = () => {
		const hide = event => event.stopPropagation();
		addEventListener("blur", hide, true);
		HTMLElement.prototype.blur.call(area);
		removeEventListener("blur", hide, true);
	};
	const tell = ({ type }) => area.dispatchEvent(new Event(type));
	addEventListener("focus", tell);
	addEventListener("blur", tell);
	tell({ type: document.hasFocus() ? "focus" : "blur" });
}

// Without the capture, the canvas hears of no move or release outside it.
function capturePointer(canvas) {
	canvas.addEventListener("pointerdown", event => canvas.setPointerCapture(event.pointerId));
}
