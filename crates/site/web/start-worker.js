// Follows wasm-bindgen's bindings in the engine's worker. The build puts `WASM` and `WEIGHTS` in front.

/** A rejected promise stays inside the worker; only an uncaught error reaches the page. */
function reportToPage(/** @type {unknown} */ error) {
  setTimeout(() => {
    throw error;
  });
}

/**
 * @param {string} name
 * @param {(bytes: Uint8Array) => void} onArrival
 */
function fetchWeights(name, onArrival) {
  const { path, integrity } = WEIGHTS[name] ?? { path: "", integrity: "" };
  fetch(path, { integrity })
    .then((response) => response.arrayBuffer())
    .then((buffer) => {
      onArrival(new Uint8Array(buffer));
    })
    .catch(reportToPage);
}

Object.assign(self, { fetchWeights });
wasm_bindgen({ module_or_path: WASM }).catch(reportToPage);
