// Runs main.wasm, and says what is happening whenever it has nothing to show.

function say(text) {
	document.getElementById("message").textContent = text;
	document.getElementById("cover").hidden = text === "";
}

// Gio reports no error when it can't draw, so ask first for what it will need.
function hasWebGL() {
	const canvas = document.createElement("canvas");
	const gl2 = canvas.getContext("webgl2");
	const gl = gl2 ?? canvas.getContext("webgl");
	const has = (...names) => names.some(name => gl?.getExtension(name));
	if (gl2) return has("EXT_color_buffer_half_float", "EXT_color_buffer_float");
	return has("OES_texture_half_float", "OES_texture_float") && has("EXT_sRGB");
}

function uncoverWhileDrawing(container) {
	new MutationObserver((_, observer) => {
		observer.disconnect();
		say("");
	}).observe(container, { childList: true });
	const lost = "The browser has taken WebGL away. Reload the page if it doesn't come back.";
	container.addEventListener("webglcontextlost", () => say(lost), true);
	container.addEventListener("webglcontextrestored", () => say(""), true);
}

async function run() {
	if (!globalThis.WebAssembly) return say("This page needs WebAssembly, which this browser lacks or has turned off.");
	if (!hasWebGL()) return say("This page needs WebGL, which this browser lacks or has turned off.");
	say("Loading…");
	const go = new Go();
	const response = await fetch("main.wasm");
	if (!response.ok) throw new Error(`the server answered ${response.status} for main.wasm`);
	const { instance } = await WebAssembly.instantiateStreaming(response, go.importObject);
	uncoverWhileDrawing(document.getElementById("giowindow"));
	await go.run(instance);
	say("The program has stopped. The browser's console may say why. Reload the page to start again.");
}

run().catch(error => say(`The program could not be loaded: ${error.message}`));
