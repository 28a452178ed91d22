//! Keys as shortcuts, on any layout.

use web_sys::KeyboardEvent;

use super::dom;

/// The name by which a shortcut knows a key: `r`, `4`, or the browser's own, such as `Escape`.
pub fn key_name(event: &KeyboardEvent) -> String {
    name_of(event.key(), &event.code(), event.shift_key())
}

/// A key that types a Latin letter or a digit is that, wherever it lies. One that types something
/// else, as Russian letters and French digits do, goes by its place on a QWERTY keyboard.
fn name_of(typed: String, code: &str, is_shifted: bool) -> String {
    let goes_by_place = match typed.as_bytes() {
        [symbol] if symbol.is_ascii_alphanumeric() => return typed.to_lowercase(),
        [_] => !is_shifted,
        // An accent or an input method has taken the key, and it types nothing yet.
        b"Dead" | b"Process" => true,
        _ => !typed.is_ascii(),
    };
    let place = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
    place.filter(|_| goes_by_place).map_or(typed, str::to_lowercase)
}

/// Whether a key is the page's to take: not the browser's, and not for a field or a sheet.
pub fn is_for_page(event: &KeyboardEvent) -> bool {
    let field =
        dom::target_within(event, "input:not([type=checkbox]), select, textarea, dialog[open]");
    !(field.is_some() || event.ctrl_key() || event.alt_key() || event.meta_key())
}

/// The same, and it is not held down.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    is_for_page(event) && !event.repeat()
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::name_of;

    #[wasm_bindgen_test]
    fn a_key_has_its_name_on_any_layout() {
        for (layout, typed, code, is_shifted, name) in [
            ("English", "R", "KeyR", true, "r"),
            ("English", "!", "Digit1", true, "!"),
            ("English", "4", "Numpad4", false, "4"),
            ("English", " ", "Space", false, " "),
            ("Russian", "к", "KeyR", false, "r"),
            ("Russian", "Д", "KeyL", true, "l"),
            ("French", "&", "Digit1", false, "1"),
            ("French", "è", "Digit7", false, "7"),
            ("French", "7", "Digit7", true, "7"),
            ("Japanese", "Process", "KeyL", false, "l"),
            ("Dvorak", "r", "KeyO", false, "r"),
            ("Dvorak", "p", "KeyR", false, "p"),
            ("Neo", "End", "KeyG", false, "End"),
        ] {
            assert_eq!(name_of(typed.into(), code, is_shifted), name, "{layout} {code}");
        }
    }
}
