//! The few things that the components do to the DOM by hand.

use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use web_sys::{Document, Element, Event, HtmlElement, HtmlInputElement, ResizeObserver, Window};
use yew::{Callback, NodeRef, TargetCast};

pub(crate) fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub(crate) fn document() -> Document {
    window().document().unwrap_throw()
}

pub(crate) fn now_ms() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub(crate) fn prefers_reduced_motion() -> bool {
    media_matches("(prefers-reduced-motion: reduce)")
}

pub(crate) fn media_matches(query: &str) -> bool {
    let query = window().match_media(query);
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Yew would write a `style` attribute, which a strict Content Security Policy blocks.
pub(crate) fn set_style(node: &NodeRef, property: &str, value: &str) {
    if let Some(element) = node.get() {
        // SVG elements have the same `style` property.
        let style = element.unchecked_into::<HtmlElement>().style();
        let _ = style.set_property(property, value);
    }
}

pub(crate) fn find(within: &NodeRef, selector: &str) -> Option<HtmlElement> {
    let found = within.cast::<Element>()?.query_selector(selector).ok()??;
    Some(found.unchecked_into())
}

pub(crate) fn has_focus(within: &NodeRef) -> bool {
    find(within, ":focus").is_some()
}

/// Moves the focus, and scrolls nothing.
pub(crate) fn focus_in_place(within: &NodeRef, selector: &str) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = find(within, selector) {
        let _ = element.focus_with_options(&options);
    }
}

/// Selects the one tab stop of a grid or list.
pub(crate) const TAB_STOP: &str = "[tabindex='0']";

/// Selects the item with this `data-index`.
pub(crate) fn item(index: u64) -> String {
    format!("[data-index='{index}']")
}

/// A key's handler calls this itself: Yew may put off a message, and the next key would go to the old item.
pub(crate) fn focus(within: &NodeRef, selector: &str) {
    if let Some(element) = find(within, selector) {
        let _ = element.focus();
    }
}

/// Scrolls a box, and nothing around it, to put something in it at the top.
pub(crate) fn scroll_to_top(scroller: &NodeRef, selector: &str) {
    if let (Some(item), Some(scroller)) = (find(scroller, selector), scroller.cast::<Element>()) {
        let down = item.get_bounding_client_rect().top() - scroller.get_bounding_client_rect().top();
        scroller.scroll_by_with_x_and_y(0.0, down);
    }
}

/// Scrolls a box up or down, just far enough to show these lines and one more on each side. The first line matters most.
pub(crate) fn reveal_lines(scroller: &NodeRef, selector: &str) {
    let Some(scroller) = scroller.cast::<Element>() else { return };
    let Ok(lines) = scroller.query_selector_all(selector) else { return };
    let place = |index| Some(lines.get(index)?.unchecked_into::<Element>().get_bounding_client_rect());
    if let (Some(first), Some(last)) = (place(0), place(lines.length().saturating_sub(1))) {
        let top = scroller.get_bounding_client_rect().top();
        let (height, line) = (f64::from(scroller.client_height()), first.height());
        let margin = line.min((height - (last.bottom() - first.top())) / 2.0).max(0.0);
        let down = (last.bottom() + margin - top - height).max(0.0);
        scroller.scroll_by_with_x_and_y(0.0, down.min(first.top() - margin - top));
    }
}

pub(crate) fn target_matches(event: &Event, selector: &str) -> bool {
    let target = event.composed_path().get(0).dyn_into::<Element>();
    target.is_ok_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}

/// Whether the control has the focus from a click. `js/lib/clicks.js` marks it.
pub(crate) fn was_clicked(event: &Event) -> bool {
    target_matches(event, "[data-clicked]")
}

pub(crate) fn selected_index(event: &Event) -> Option<usize> {
    event.target_unchecked_into::<web_sys::HtmlSelectElement>().selected_index().try_into().ok()
}

/// Scrolls the page back up, if most of the board has gone off its top.
pub(crate) fn reveal_board(within: &NodeRef) {
    let place = find(within, ".board").map(|board| board.get_bounding_client_rect());
    if place.is_some_and(|place| place.top() + place.bottom() < 0.0)
        && let Some(main) = find(within, "main")
    {
        main.scroll_into_view();
    }
}

/// The `data-index` of the element on which the event happened, or of one around it.
pub(crate) fn index_at(event: &Event) -> Option<u64> {
    let target = event.target_unchecked_into::<Element>();
    let item = target.closest("[data-index]").ok()??;
    item.get_attribute("data-index")?.parse().ok()
}

pub(crate) fn input_value(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Calls back at once and whenever an element changes size, until it is dropped.
pub(crate) struct SizeWatcher {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatcher {
    pub(crate) fn new(node: &NodeRef, on_size: Callback<()>) -> Option<Self> {
        on_size.emit(());
        let callback = Closure::<dyn Fn()>::new(move || on_size.emit(()));
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(&node.cast()?);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Scrolls as little as is needed to show it, the page included.
pub(crate) fn reveal(within: &NodeRef, selector: &str) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    if let Some(element) = find(within, selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
