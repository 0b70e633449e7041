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

pub(crate) fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d={path} /></svg> }
}
