// What the build puts in front of the scripts in this folder.

declare const BUILD: {
  version: string;
  files: { path: string; integrity?: string }[];
  /** The folder of each real page, from the site's root. */
  pages: string[];
};
declare const WASM: string;
declare const WEIGHTS: Record<string, { path: string; integrity: string }>;
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
