use yew::prelude::*;

use crate::{
    figure::drawing::art,
    puzzle::board::{Placement, Size},
    words::Lang,
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) size: Size,
    pub(super) index: u64,
    pub(super) noun: &'static str,
    pub(super) number: u64,
    /// `None` until the board has been fetched.
    pub(super) queens: Option<Placement>,
    /// A slot for a solution that the search has not found yet.
    pub(super) is_empty: bool,
    pub(super) is_current: bool,
    pub(super) is_tab_stop: bool,
    pub(super) lang: Lang,
}

/// One board of a list.
#[component]
pub(super) fn Tile(props: &Props) -> Html {
    let number = props.lang.grouped(props.number);
    if props.is_empty {
        return html! { <div class="tile empty" aria-hidden="true"><div />{ "\u{a0}" }</div> };
    }
    let queens = props.queens.unwrap_or(Placement::empty(props.size));
    html! {
        <button
            class="tile"
            aria-label={tr!(props.lang, "{noun} {number}: {queens}", noun = props.noun, number, queens)}
            aria-current={props.is_current.then_some("true")}
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            data-index={props.index.to_string()}
        >
            { miniature(&queens) }
            { number }
        </button>
    }
}

/// A small board, with a line between each pair of queens that clash.
pub(crate) fn miniature(queens: &Placement) -> Html {
    let clashes: String = queens.clashes().map(|(from, to)| art::line(from, to, true)).collect();
    html! {
        <svg class="miniature" viewBox={art::view_box(queens.size())} aria-hidden="true">
            <path class="dark-squares" d={art::dark_squares(queens.size())} />
            if !clashes.is_empty() { <path class="threats" d={clashes} /> }
            <path class="small-queens" d={art::stamp(art::SMALL_QUEEN, &mut queens.queens())} />
        </svg>
    }
}
