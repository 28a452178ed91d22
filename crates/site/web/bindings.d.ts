/** The app's script, which wasm-bindgen writes. */
interface Bindings {
  default: (options: { module_or_path: Response }) => Promise<void>;
  /** Fetches the code of the real page that the address names. */
  prepare: () => Promise<void>;
  /** Replaces the static frame with the app, given a language and its Fluent catalogue. */
  start: (language: string, catalogue: string) => void;
}

/** An entry of the page's list of languages, with what the loader may have to say in it. */
type Language = Record<"code" | "path" | "title" | "loading" | "failed" | "unsupported", string>;
