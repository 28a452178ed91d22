/** The app's script, which wasm-bindgen writes. */
interface Bindings {
  default: (options: { module_or_path: Response }) => Promise<void>;
  /** Replaces the static frame with the app, given the text of a Fluent catalogue. */
  start: (catalogue: string) => void;
}
