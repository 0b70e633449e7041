use yew::prelude::*;

use super::{Parts, Screen, stage};
use crate::{
    board::{Placement, Size},
    model::{Action, Activity, Game},
    settings::{AttackMarks, Host, Look, Mode, Settings, read_queens},
    solutions::PuzzleMaker,
    ui::{
        Dispatch, Model,
        controls::setup,
        icons,
        paste::PasteCatcher,
        pool::Pool,
        widgets::{handler, icon_button, link, progress, switch, text_button},
    },
};

impl Screen for Game {
    fn view(&self, model: &Model, dispatch: &Dispatch) -> Html {
        stage(model, parts(self, model, dispatch), dispatch)
    }
}

fn parts(game: &Game, model: &Model, dispatch: &Dispatch) -> Parts {
    let look = model.look;
    let (history, queens) = (&game.history, game.history.now().queens());
    let is_unsolved = !queens.is_solution();
    let (check, check_action) = match game.is_running() {
        true => ("Stop", Action::Pause),
        false => ("Can it be completed?", Action::Check),
    };
    let is_shaded = look.attacks != AttackMarks::None;
    let attacks = if is_shaded {
        AttackMarks::None
    } else {
        AttackMarks::Shade
    };
    Parts {
        heading: setup::view(
            model,
            queens.size(),
            setup::queens(
                "Your queens",
                "Lift all",
                &history.now().placed,
                read,
                dispatch,
            ),
            dispatch,
        ),
        footnote: html! { if game.is_running() { { progress(None) } } },
        controls: html! {
            if !model.locked {
                <div class="transport">
                    { icon_button("Undo", icons::UNDO, history.can_undo().then_some(Action::Back), dispatch) }
                    { icon_button("Redo", icons::REDO, history.can_redo().then_some(Action::Forward), dispatch) }
                    { text_button("Hint", "primary", is_unsolved.then_some(Action::Hint), dispatch) }
                    { text_button("Clear", "button", (!queens.is_empty()).then_some(Action::Restart), dispatch) }
                </div>
                <div class="buttons">
                    { text_button(check, "button", is_unsolved.then_some(check_action), dispatch) }
                    if model.host == Host::Page {
                        { solve_from_here(queens, look, dispatch) }
                    }
                    { new_puzzle(PuzzleMaker::new(queens.size(), 0).is_some(), dispatch) }
                    if model.host == Host::Page {
                        { text_button("Nauck’s 1850 puzzle", "button", Some(Action::NauckPuzzle), dispatch) }
                    }
                </div>
            }
        },
        options: switch(
            "Shade attacked squares",
            is_shaded,
            Action::SetLook(Look { attacks, ..look }),
            dispatch,
        ),
        below: html! {
            if model.host == Host::Page {
                <PasteCatcher {dispatch} />
                <Pool requests={Vec::from_iter(game.request())} {dispatch} />
            }
        },
        ..Parts::default()
    }
}

/// Names are squares of this board. Any other text may be a whole position, of any size.
fn read(size: Size, text: &str) -> Result<Action, String> {
    let are_names = text
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || " ,;".contains(c))
        && text.contains(|c: char| c.is_alphabetic() && !"QO".contains(c));
    match read_queens(size, text) {
        Err(_) if !are_names => Ok(Action::Paste(text.to_owned().into())),
        outcome => outcome.map(Action::SetQueens),
    }
}

fn solve_from_here(queens: Placement, look: Look, dispatch: &Dispatch) -> Html {
    let search = Settings {
        look,
        autoplay: true,
        ..Settings::of(Mode::Search, queens)
    };
    match queens.clashes().next() {
        None => link("Solve from here", "button", search, dispatch),
        Some(_) => text_button("Solve from here", "button", None, dispatch),
    }
}

fn new_puzzle(is_possible: bool, dispatch: &Dispatch) -> Html {
    let onclick = handler(dispatch, |_| {
        let seed = js_sys::Math::random().to_bits();
        Some(Action::NewPuzzle { seed })
    });
    html! { <button class="button" aria-disabled={(!is_possible).then_some("true")} {onclick}>{ "New puzzle" }</button> }
}
