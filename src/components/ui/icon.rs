use leptos::prelude::*;

/// Outlines on a square of 24 units.
pub mod icons {
    pub const AGAIN: &str = "M19.5 12a7.5 7.5 0 1 1-2.6-5.7M17.5 2.5v4.3h-4.3";
    pub const BARS: &str = "M5 20v-7M12 20V5M19 20V9";
    pub const BOOK: &str = "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13";
    pub const CALENDAR: &str = "M4 6h16v14H4zM4 10.5h16M8.5 3.5V7m7-3.5V7M12 15.2v.1";
    pub const CLOCK: &str = "M12 4a8 8 0 1 0 .1 0M12 8v4.5l3 1.5";
    pub const COMPUTER: &str = "M5 8h14v11H5zM12 8V4.5M9.5 12.5v1.5m5-1.5V14M2.5 12v3m19-3v3";
    pub const CROSS: &str = "M6 6l12 12M18 6 6 18";
    pub const DICE: &str = "M4.5 4.5h15v15h-15zM8.7 8.7h.1M12 12h.1m3.2 3.3h.1";
    pub const DOTS: &str = "M5 11.2a.8.8 0 1 0 .1 0m6.9 0a.8.8 0 1 0 .1 0m6.9 0a.8.8 0 1 0 .1 0";
    pub const DOWN: &str = "M12 5v14m-6-6 6 6 6-6";
    pub const EYE: &str = "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5S5 16.5 2.5 12zM12 9.5a2.5 2.5 0 1 0 .1 0";
    pub const FIRST: &str = "M6 5v14M18 5l-8 7 8 7";
    pub const FLAG: &str = "M6 21V4m0 1c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0";
    pub const FLAME: &str = "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.7C8.5 11 9.3 12 10.3 12 10 8 10.5 5.5 12 3z";
    pub const GLOBE: &str =
        "M12 3.5a8.5 8.5 0 1 0 .1 0M3.5 12h17M12 3.5c-5 4.5-5 12.5 0 17 5-4.5 5-12.5 0-17";
    pub const GRID: &str = "M9 3v18M15 3v18M3 9h18M3 15h18";
    pub const HINT: &str = "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 20.5h4";
    pub const INFO: &str = "M12 3.5a8.5 8.5 0 1 0 .1 0M12 11v5.5M12 7.7v.1";
    pub const LAST: &str = "M18 5v14M6 5l8 7-8 7";
    pub const MAGNIFIER: &str = "M10.5 4a6.5 6.5 0 1 0 .1 0M15.5 15.5l5 5";
    pub const MOON: &str = "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z";
    pub const MUTED: &str = "M4 9v6h4l5 4V5L8 9zM16.5 9.5l5 5m0-5-5 5";
    pub const NEXT: &str = "M8 5l8 7-8 7";
    pub const OUTWARD: &str = "M7 17 17 7M8.5 7H17v8.5";
    pub const PEOPLE: &str =
        "M9 5a3 3 0 1 0 .1 0M3 19.5c0-7 12-7 12 0M16 5.5c3 1 3 5 0 5.5m2 3.8c2 .8 3 2.4 3 4.7";
    pub const PLUS: &str = "M12 5v14M5 12h14";
    pub const PREVIOUS: &str = "M16 5l-8 7 8 7";
    pub const PUZZLE: &str =
        "M4 8h4.3a2.4 2.4 0 1 1 3.4 0H16v4.3a2.4 2.4 0 1 1 0 3.4V20H4v-4.3a2.4 2.4 0 1 0 0-3.4z";
    pub const REDO: &str = "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3";
    pub const RESET: &str = "M4 15l10-10 6 6-8 8H8zM9 10l6 6M12 19h8";
    pub const SCREEN: &str = "M3.5 5h17v11h-17zM12 16v4m-4 0h8";
    pub const SHARE: &str = "M12 15V3.5m-4 4 4-4 4 4M5 12v8h14v-8";
    pub const SLIDERS: &str = "M4 8h9m4 0h3M4 16h3m4 0h9M15 6a2 2 0 1 0 .1 0M9 14a2 2 0 1 0 .1 0";
    pub const TICK: &str = "M5 12.5l4.5 4.5L19 7";
    pub const TROPHY: &str = "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 3.8 5.3M16.5 6H20c0 3.5-1.5 5-3.8 5.3M12 14.5V20m-3.5 0h7";
    pub const UNDO: &str = "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3";
    pub const UP: &str = "M12 19V5m-6 6 6-6 6 6";
}

#[component]
pub fn Icon(#[prop(into)] outline: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=outline />
        </svg>
    }
}
