// What the reader chose lives in the address, so that a link, a reload and the Back button all keep it.

let lastGesture = "";

/** @returns {URLSearchParams} */
export function address() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * Sets some values of the address, or removes those that are empty, as one step of the browser's history.
 * @param {Record<string, string>} changes
 * @param {string} gesture Changes in a row with the same gesture, such as typing, make one step together.
 */
export function changeAddress(changes, gesture = "") {
  const next = address();
  for (const [name, value] of Object.entries(changes)) {
    if (value) next.set(name, value);
    else next.delete(name);
  }
  if (String(next) === String(address())) return;
  history[gesture && gesture === lastGesture ? "replaceState" : "pushState"](null, "", `#${next}`);
  lastGesture = gesture;
  dispatchEvent(new Event("addresschange"));
}

/** @param {(isNew: boolean) => void} draw Learns whether the view is newly chosen, and not returned to. */
export function followAddress(draw) {
  addEventListener("addresschange", () => draw(true));
  addEventListener("popstate", () => {
    lastGesture = "";
    draw(false);
  });
}
