// Runs hanoi-gui.wasm, which reads its flags from the address. If it exits, the
// page shows what it printed.
"use strict";

const element = (id) => document.getElementById(id);
const cover = element("cover");
const running = new AbortController();
let words, earlyDrop;
let takeDrop = (file) => { earlyDrop = file; };

// What the program may ask of the page.
globalThis.page = {
  game: element("game"),
  mirror: newMirror(element("game"), element("news")),
  listen(kind, handle) {
    addEventListener(kind, handle, { passive: false, signal: running.signal });
  },
  // begin is called in the first frame.
  begin(onDrop) {
    document.querySelector("canvas").inert = true; // so the engine hears no event
    cover.remove();
    page.game.hidden = false;
    page.game.setAttribute("aria-description", words.keys);
    page.listen("keydown", () => page.game.removeAttribute("aria-description")); // once is enough
    if (top === self) page.game.focus(); // a frame would scroll its parent
    takeDrop = onDrop;
    if (earlyDrop !== undefined) takeDrop(earlyDrop);
    // Only now, so that the worker's copy of the program comes from the browser's cache.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  },
  // With no catalogue the program speaks English.
  catalogue: (tag) => fetch(`${tag}.po`, { signal: AbortSignal.timeout?.(20000) }).then((got) => got.ok ? got.text() : "").catch(() => ""),
  setLanguage(tag) {
    document.documentElement.lang = tag;
    words = translations[tag];
    page.game.setAttribute("aria-label", words.game);
    for (const place of cover.querySelectorAll("[data-words]")) place.textContent = words[place.dataset.words];
  },
  // An iPhone has no full screen, and any browser may refuse it.
  setFullscreen(on) {
    (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
  },
};

// show puts a message in place of the program. If the output is folded, it is there for those who ask.
function show(text, output = "", folded = false) {
  running.abort();
  takeDrop = () => {};
  document.querySelector("canvas")?.remove();
  page.game.hidden = true;
  document.body.append(cover);
  element("text").textContent = text;
  element("output").textContent = output; // it may quote the link, so never as HTML
  element("details").open = !folded;
  element("details").classList.toggle("shown", !folded);
  element("plain").hidden = !location.search && !location.hash;
  element("loading").hidden = true;
  element("message").hidden = false;
}

async function download() {
  const response = await fetch("hanoi-gui.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // The length of a compressed response says nothing about the bytes counted here.
  const length = response.headers.has("Content-Encoding") ? 0 : Number(response.headers.get("Content-Length"));
  const counter = new TransformStream({
    transform(chunk, next) {
      if (length) document.querySelector("progress").value += chunk.length / length;
      next.enqueue(chunk);
    },
  });
  // Our own header, since the browser would refuse a server's wrong one.
  const typed = new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(typed);
}

async function run(program) {
  let output = "";
  let failed = false;
  const decoder = new TextDecoder();
  globalThis.fs.writeSync = (_, bytes) => {
    output += decoder.decode(bytes, { stream: true });
    return bytes.length;
  };
  const crashed = (why) => show(words.crashed, why);
  // After its start the program runs within events, and what is thrown through it there leaves it broken.
  page.listen("error", ({ error }) => /wasm/.test(error?.stack) && crashed(`${error}\n${error.stack}`));
  try {
    const go = new Go();
    go.argv = ["hanoi-gui"];
    go.exit = (status) => { failed = status !== 0; };
    await go.run(await WebAssembly.instantiate(program, go.importObject));
  } catch (error) {
    return crashed(`${output}${error}`);
  }
  if (!cover.isConnected || /^goroutine \d+ /m.test(output)) return crashed(output);
  if (failed) return show(words.brokenLink, `${output}\n${words.flagsInLink}`, true);
  show(words.flagsInLink, output);
}

function main() {
  const parameters = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  const preferred = [parameters.get("language") ?? "", ...navigator.languages, "en"];
  page.setLanguage(preferred.map((locale) => locale.toLowerCase().split(/[-_]/)[0]).find((tag) => Object.hasOwn(translations, tag)));
  if (!document.createElement("canvas").getContext("webgl2")) {
    return show(words.needsWebGL);
  }
  if (location.protocol === "file:") {
    return show(words.needsServer, "python3 -m http.server --bind 127.0.0.1");
  }
  element("loading").hidden = false;
  download().then(run, (error) => show(words.cantLoad, `hanoi-gui.wasm: ${error.message}`));
}

// The engine makes its canvas as large as the body. Told that in the screen's own pixels, it stays sharp at any zoom.
for (const side of ["clientWidth", "clientHeight"]) {
  Object.defineProperty(document.body, side, { get: () => Math.round(document.documentElement[side] * devicePixelRatio) });
}
(function watchDensity() { // another screen may have another, with no change of size
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    dispatchEvent(new Event("resize"));
    watchDensity();
  }, { once: true });
})();

// A link that differs only after its # opens no new page by itself.
addEventListener("hashchange", () => location.reload());

// From the start, or the browser would open the file in place of the page.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const { files, items } = event.dataTransfer;
  const folder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory); // a mail's attachment has no entry
  if (files.length > 0) takeDrop(files.length === 1 && !folder ? files[0] : null);
});
page.game.addEventListener("contextmenu", (event) => event.preventDefault()); // a long press holds a disk

main();
