//! A button that opens a small panel under it.

use wasm_bindgen::JsCast;
use web_sys::Node;
use yew::prelude::*;

use super::{controls::aria, dom};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) class: &'static str,
    /// The button's content.
    pub(crate) label: Html,
    /// Whether the content is there while it is closed, for a style sheet that shows it without the button.
    #[prop_or_default]
    pub(crate) keeps_content: bool,
    pub(crate) children: Html,
}

/// Escape, a click outside, leaving it by Tab, and a click on a link or on `.closes-menu` in it all close it.
#[component]
pub(crate) fn Menu(props: &Props) -> Html {
    let (is_open, node) = (use_state_eq(|| false), use_node_ref());

    let close_if = |test: fn(&Event, &NodeRef) -> bool| {
        let (set_open, node, was_open) = (is_open.setter(), node.clone(), *is_open);
        move |event: &Event| {
            if was_open && test(event, &node) {
                set_open.set(false);
            }
        }
    };
    let on_key = close_if(|event, menu| {
        let is_escape = event.unchecked_ref::<KeyboardEvent>().key() == "Escape";
        if is_escape {
            event.prevent_default();
            dom::focus(menu, "button");
        }
        is_escape
    });
    let on_focus_out = close_if(|event, menu| {
        let next = event.unchecked_ref::<FocusEvent>().related_target();
        next.zip(menu.get()).is_some_and(|(next, menu)| !menu.contains(Some(next.unchecked_ref::<Node>())))
    });
    let on_click = close_if(|event, menu| {
        let is_done = dom::target_matches(event, "a, .closes-menu, .backdrop");
        if is_done {
            dom::focus_in_place(menu, "button");
        }
        is_done
    });
    let (set_open, toggled) = (is_open.setter(), !*is_open);
    html! {
        <div
            ref={&node}
            class={classes!("menu", props.class, is_open.then_some("open"))}
            onkeydown={move |event: KeyboardEvent| on_key(&event)}
            onfocusout={move |event: FocusEvent| on_focus_out(&event)}
            onclick={move |event: MouseEvent| on_click(&event)}
        >
            <button class="button" aria-expanded={aria(*is_open)} onclick={move |_| set_open.set(toggled)}>{ props.label.clone() }</button>
            // A click beside the menu must not also pin a queen.
            if *is_open { <div class="backdrop" /> }
            if *is_open || props.keeps_content { <div class="menu-content">{ props.children.clone() }</div> }
        </div>
    }
}
