// English, stretched by a third and in other letters, so that any plain word on the page is one
// that no catalogue gave it.

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšŧúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŦÚṼŴẊÝŽ";

function stretched(word: string): string {
  const marked = word.replace(/./g, (letter) => MARKED.charAt(PLAIN.indexOf(letter)));
  return marked + "í".repeat(Math.floor(word.length / 3));
}

/** Leaves alone a Fluent file's ids, placeables, selectors and variant keys. */
export function pseudo(catalogue: string): string {
  const syntaxOrWord = /^[\w-]+ =|\{[^{}\n]*(\}|->)|^\s*\*?\[[\w-]+\]|(?<word>[A-Za-z]+)/gm;
  return catalogue.replace(syntaxOrWord, (found, _end, word?: string) =>
    word ? stretched(word) : found,
  );
}
