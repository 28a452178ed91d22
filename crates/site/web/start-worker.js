// Follows wasm-bindgen's bindings in the engine's worker. The build puts `WASM` in front.
wasm_bindgen({ module_or_path: WASM }).catch((/** @type {unknown} */ error) => {
  // A rejected promise stays inside the worker; only an uncaught error reaches the page.
  setTimeout(() => {
    throw error;
  });
});
