//! Icons, as strokes on a grid of 20 units.

use yew::prelude::*;

pub(crate) const PLAY: &str = "M7 4.5v11l8.5-5.5z";
pub(crate) const PAUSE: &str = "M6 4.5h1.5v11H6zM12.5 4.5H14v11h-1.5z";
pub(crate) const STOP: &str = "M5.5 5.5h9v9h-9z";
pub(crate) const FORWARD: &str = "m8 4.5 5.5 5.5L8 15.5";
pub(crate) const BACK: &str = "M12 4.5 6.5 10l5.5 5.5";
pub(crate) const NEXT: &str = "m5 4.5 5.5 5.5L5 15.5M15 4.5v11";
pub(crate) const PREVIOUS: &str = "M15 4.5 9.5 10l5.5 5.5M5 4.5v11";
pub(crate) const RESTART: &str = "M4.4 8a6 6 0 1 1 .4 5M4 3.5V8h4.5";
pub(crate) const UNDO: &str = "M7.5 4 4 7.5 7.5 11M4 7.5h8a4 4 0 0 1 0 8H9";
pub(crate) const REDO: &str = "M12.5 4 16 7.5 12.5 11M16 7.5H8a4 4 0 0 0 0 8h3";
pub(crate) const PLUS: &str = "M10 5v10M5 10h10";
pub(crate) const MINUS: &str = "M5 10h10";
pub(crate) const CLOSE: &str = "m6 6 8 8m0-8-8 8";
pub(crate) const UP: &str = "m6 12 4-4 4 4";
pub(crate) const DOWN: &str = "m6 8 4 4 4-4";
pub(crate) const ZOOM_IN: &str = "M3.5 9a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0M13 13l3.5 3.5M7 9h4M9 7v4";
pub(crate) const ZOOM_OUT: &str = "M3.5 9a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0M13 13l3.5 3.5M7 9h4";
pub(crate) const WHOLE: &str = "M2.5 5v10M17.5 5v10M6 10h8M8 7.5 5.5 10 8 12.5M12 7.5l2.5 2.5-2.5 2.5";
pub(crate) const LINK: &str = "m8 12 4-4M9 5.5l1-1a3.8 3.8 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.8 3.8 0 0 1 4.5 10l1-1";
pub(crate) const EMBED: &str = "M7 6l-4 4 4 4M13 6l4 4-4 4";
pub(crate) const OPTIONS: &str = "M3 6h14M3 14h14M7 3.5v5M13 11.5v5";

pub(crate) fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d={path} /></svg> }
}
