//! What the fuzz targets share. `scripts/check fuzz` runs them.

const SYMBOLS: &str = "0123456789abcdefghjkmnpqrstvwxyz";
const CHECKSUM_SYMBOLS: usize = 5;
const SHORTEST_CODE: usize = 11;

/// The text with a true checksum on each game code in it.
///
/// A fuzzer cannot guess checksums, so without this it would never get a changed game to the rules.
pub fn resealed(text: &str) -> String {
    let is_symbol = |mark| SYMBOLS.contains(mark);
    let reseal = |piece: &str| {
        let code = piece.trim_end_matches(|mark| !is_symbol(mark));
        if code.len() < SHORTEST_CODE || code.bytes().all(|byte| byte.is_ascii_digit()) {
            return piece.to_owned();
        }
        let body = &code[..code.len() - CHECKSUM_SYMBOLS];
        format!("{body}{}{}", checksum(body), &piece[code.len()..])
    };
    text.split_inclusive(|mark| !is_symbol(mark)).map(reseal).collect()
}

fn checksum(body: &str) -> String {
    let mut sum = 0x1ff_ffff;
    for value in body.chars().filter_map(|symbol| SYMBOLS.find(symbol)) {
        sum ^= value << 20;
        for _ in 0..5 {
            sum = if sum >> 24 == 1 { sum << 1 ^ 0x30c_9a6b } else { sum << 1 };
        }
    }
    let symbol = |place| char::from(SYMBOLS.as_bytes()[sum >> (5 * place) & 31]);
    (0..CHECKSUM_SYMBOLS).rev().map(symbol).collect()
}

/// Guards against [`resealed`] falling out of step with the format, which would go unseen.
pub fn assert_sealed(written: &str) {
    assert_eq!(resealed(written), written);
}
