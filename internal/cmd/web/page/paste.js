// Makes the browser's own paste work. Gio ignores that, and calls navigator.clipboard.readText,
// which needs a permission and may be missing. Load this before the program starts.
{
	const container = document.getElementById("giowindow");
	const area = () => container.querySelector("textarea");
	const isForGio = ({ target }) => area() && (target === area() || !target.closest?.("input, textarea, [contenteditable]"));

	// paste is the last one, until Gio reads its text.
	let paste = null;

	// Gio hears of Ctrl+V only when the paste has brought its text.
	addEventListener("keydown", event => {
		const isCtrlV = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "v";
		if (isCtrlV && event.isTrusted && isForGio(event)) event.stopPropagation();
	}, true);
	addEventListener("paste", async event => {
		if (!isForGio(event)) return;
		event.preventDefault();
		const text = textOf(event.clipboardData);
		if (!text) return;
		const mine = paste = { text };
		// Gio takes one of these, by the system.
		for (const modifier of ["ctrlKey", "metaKey"]) {
			for (const type of ["keydown", "keyup"]) area().dispatchEvent(new KeyboardEvent(type, { key: "v", [modifier]: true }));
		}
		// A widget that wants it asks in the next frame. Kept for longer, it could be out of date.
		for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
		if (paste === mine) paste = null;
	}, true);

	// textOf gives the content of a file of text that was copied, and not its name.
	function textOf(data) {
		const file = data.files[0];
		return /^text|svg|json|xml/.test(file?.type) ? file.text() : data.getData("text/plain");
	}

	// The answer is never a refusal, after which Gio would not ask again.
	const clipboard = navigator.clipboard ?? (navigator.clipboard = {});
	const read = clipboard.readText?.bind(clipboard) ?? (() => Promise.reject());
	clipboard.readText = () => {
		const text = paste?.text;
		paste = null;
		return Promise.resolve(text ?? read()).catch(askInABox);
	};

	// askInABox shows a real field, in which a long press offers Paste. It gives "" for Escape.
	function askInABox() {
		const box = document.body.appendChild(document.createElement("dialog"));
		box.innerHTML = `<form method="dialog">
			<label>The browser keeps the clipboard from this page. Paste here instead:<textarea rows="3"></textarea></label>
			<button>Done</button>
		</form>`;
		const field = box.querySelector("textarea");
		let text = null;
		box.onpaste = event => {
			event.preventDefault();
			text = textOf(event.clipboardData);
			box.close();
		};
		box.oncancel = () => text = "";
		box.showModal();
		return new Promise(resolve => box.onclose = () => {
			box.remove();
			// A phone's keyboard may type the clipboard's text, with no paste event.
			resolve(text ?? field.value);
		});
	}
}
