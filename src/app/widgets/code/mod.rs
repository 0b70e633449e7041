//! The algorithm as code, with the current lines lit, beside its variables and its call stack.

mod post;
mod program;

use yew::prelude::*;

pub(crate) use self::post::PostListing;
use self::program::Program;
use super::{copy::CopyButton, dom};
use crate::{
    figure::listing::{Call, Cell, Doing, Hit, Listing, Strip, Test, call_stack, strips},
    puzzle::board::Order,
    puzzle::timeline::{Event, Moment},
    words::{Lang, keyword::Keyword},
};

/// `choices` choose the listing. While `is_fast`, the variables would be a blur, and are left out.
/// With the mark `only`, its lines are lit in the place of the step's.
pub(crate) fn view(
    listing: Listing,
    moment: &Moment,
    only: Option<&'static str>,
    choices: Html,
    is_fast: bool,
    lang: Lang,
) -> Html {
    let (mark, flow) = match only {
        Some(mark) => (mark, &[][..]),
        None => (listing.current_mark(moment), Listing::flow_marks(moment)),
    };
    html! {
        <section class="code" aria-label={tr!(lang, "Code")}><div>
            <div class="code-choices">{ choices }<CopyProgram {lang} {listing} /></div>
            <div class={classes!("running", listing.test.word())}>
                <Program {lang} {listing} {mark} {flow} {is_fast} />
                <div class="variables">
                    if is_fast {
                        <p class="note">{ tr!(lang, "Pause to see the variables and the calls.") }</p>
                    } else {
                        { values(listing, moment, lang) }
                        <p class="note calls-title" aria-hidden="true">{ tr!(lang, "Calls, newest first") }</p>
                        { calls(listing, moment, lang) }
                    }
                </div>
            </div>
        </div></section>
    }
}

pub(crate) fn values(listing: Listing, moment: &Moment, lang: Lang) -> Html {
    let class = classes!("strips", listing.test.word(), (listing.test != Test::Sets).then_some("in-columns"));
    let of_this_step = match (listing.test, moment.event) {
        (Test::Counts, Event::Place(square) | Event::Remove(square, _)) if listing.pick.is_none() => {
            format!("div:nth-child({}) > dt", square.row() + 1)
        }
        (Test::Bits, _) => "dt".to_owned(),
        _ => ".hit, .changed".to_owned(),
    };
    html! {
        <Values {lang} {of_this_step}>
            <dl {class}>for strip in strips(listing, moment) { { strip_view(strip) } }</dl>
            if listing.test == Test::Bits { <p class="note">{ tr!(lang, "Bit 0 comes first, as on the board.") }</p> }
            if !moment.pins.is_empty() {
                <p class="note">{ tr!(lang, "The program has no pins. Here they count as placed from the start.") }</p>
            }
        </Values>
    }
}

#[derive(Properties, PartialEq)]
struct ValuesProps {
    /// Selects the value that is kept in view.
    of_this_step: String,
    lang: Lang,
    children: Html,
}

#[component]
fn Values(props: &ValuesProps) -> Html {
    let lang = props.lang;
    let node = use_node_ref();
    let (scroller, selector) = (node.clone(), props.of_this_step.clone());
    use_effect(move || dom::reveal_lines(&scroller, &selector));
    html! {
        <div ref={node} class="values" role="group" aria-label={tr!(lang, "Variables")} tabindex="0">{ props.children.clone() }</div>
    }
}

/// The current call comes first, as in a debugger, so that it is always in view.
fn calls(listing: Listing, moment: &Moment, lang: Lang) -> Html {
    let mut calls = call_stack(moment);
    // The masks never come to an attacked square.
    calls.pop_if(|_| listing.test == Test::Bits && Hit::of(moment).is_some());
    let (filled, looped) = if listing.order == Order::Rows { ("row", "col") } else { ("col", "row") };
    let name = |call: &Call| match (listing.pick, call.doing) {
        (None, _) => format!("solve({})", call.line),
        (Some(_), Doing::Tries(_)) => format!("{filled} {},", call.line),
        (Some(_), _) => "solve".to_owned(),
    };
    let doing = |doing| match doing {
        Doing::Begins => tr!(lang, "begins").to_owned(),
        Doing::Tries(nth) => format!("{looped} {nth}"),
        Doing::Reports => tr!(lang, "reports").to_owned(),
        Doing::HasReturned => tr!(lang, "has returned").to_owned(),
    };
    html! {
        <ol class="calls" aria-label={tr!(lang, "Call stack")} tabindex="0">
            for call in calls.iter().rev() {
                <li class={(call.doing == Doing::HasReturned).then_some("over")}>
                    <b>{ name(call) }</b>{ " " }{ doing(call.doing) }
                </li>
            }
            if calls.is_empty() { <li>{ tr!(lang, "No call yet") }</li> }
        </ol>
    }
}

fn strip_view(Strip { name, cells }: Strip) -> Html {
    html! {
        <div>
            <dt>{ name }</dt>
            <dd>
                for Cell { text, is_on, is_changed, is_hit } in cells {
                    <span class={classes!(is_on.then_some("on"), is_changed.then_some("changed"), is_hit.then_some("hit"))}>{ text }</span>
                }
            </dd>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CopyProps {
    lang: Lang,
    listing: Listing,
}

/// A component, so that the text is not made again at each step.
#[component]
fn CopyProgram(props: &CopyProps) -> Html {
    let lang = props.lang;
    html! { <CopyButton {lang} label={tr!(lang, "Copy")} text={props.listing.text(lang)} /> }
}
