// The build puts this in front of the splitter's script, which then gets its chunks from here.

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const packs = new Map();

/** @param {string} file */
async function fetchPack(file) {
  try {
    const response = await fetch(new URL(file, import.meta.url));
    // Streaming works only if the host knows the type of a `.wasm` file, and not every host does.
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    // The next page that needs it tries again.
    packs.delete(file);
    throw error;
  }
}

/**
 * @param {string} file
 * @param {string} chunk
 */
export async function unpack(file, chunk) {
  const pack = packs.get(file) ?? fetchPack(file);
  packs.set(file, pack);
  return WebAssembly.Module.customSections(await pack, chunk)[0];
}
