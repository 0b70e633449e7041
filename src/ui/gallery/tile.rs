use yew::prelude::*;

use crate::{
    board::{Placement, Size},
    figure::art,
    lesson::grouped,
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) size: Size,
    pub(super) index: u64,
    /// `None` until the solution has been fetched.
    pub(super) queens: Option<Placement>,
    pub(super) is_current: bool,
    pub(super) is_tab_stop: bool,
}

/// One solution, as a small board.
#[component]
pub(super) fn Tile(props: &Props) -> Html {
    let number = grouped(props.index + 1);
    let queens = props.queens.unwrap_or(Placement::empty(props.size));
    html! {
        <button
            class="tile"
            aria-label={format!("Solution {number}: {queens}")}
            aria-current={props.is_current.then_some("true")}
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            data-index={props.index.to_string()}
        >
            <svg viewBox={art::view_box(props.size)} aria-hidden="true">
                <path class="dark-squares" d={art::dark_squares(props.size)} />
                <path class="small-queens" d={art::stamp(art::SMALL_QUEEN, &mut queens.queens())} />
            </svg>
            { number }
        </button>
    }
}
