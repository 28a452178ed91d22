use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

use crate::words::t;

/// Scanners need this many clear modules round a code.
const MARGIN: i32 = 4;

/// Shows nothing if the text is too long for one.
#[component]
pub fn QrCode(text: String) -> impl IntoView {
    qrcodegen::QrCode::encode_text(&text, QrCodeEcc::Low).ok().map(|code| {
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let outline: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        let side = code.size() + 2 * MARGIN;
        view! {
            <svg
                class="qr-code"
                role="img"
                aria-label=t!("qr-code")
                viewBox=format!("-{MARGIN} -{MARGIN} {side} {side}")
            >
                <path d=outline />
            </svg>
        }
    })
}
