mod source;

use yew::prelude::*;

use self::source::Source;
use super::{Action, State, state::Phase};
use crate::{
    check::{Group, Report, ShownGroup},
    modes::{
        ModeState,
        view::{Parts, ViewContext, stage, style_sheets},
    },
    notation::Orientation,
    playback::Control,
    settings::Panel,
    widgets::{
        controls::{choice, progress, switch, text_button},
        gallery::Gallery,
        paste::PasteCatcher,
    },
    words::grouped,
};

pub(crate) const STYLES: &str = style_sheets!("check");

pub(crate) fn view(state: &State, context: &ViewContext) -> Html {
    let boards = html! {
        if let (Some(report), Some(group)) = (&state.report, state.shown_group()) { { groups(state, report, group, context) } }
    };
    let finding =
        html! { <p class="finding" aria-live="polite">{ state.shown_board().map_or("", |board| &board.finding) }</p> };
    let parts = Parts {
        heading: html! { <Source text={state.text.clone()} can_undo={!state.replaced_text.is_empty()} on_action={&context.callbacks.action} /> },
        footnote: match state.phase {
            Phase::Checking { thousandths: done @ 1.. } => html! {
                <div class="measuring">{ progress(Some(done)) }{ text_button("Stop", "quiet", context.send(Control::Pause)) }</div>
            },
            Phase::Stopped => text_button("Check it again", "quiet", context.send(Control::Play)),
            _ => Html::default(),
        },
        controls: html! {
            <div class="remarks">
                for pattern in state.report.iter().flat_map(|report| &report.patterns) {
                    <p class="pattern">{ pattern }</p>
                }
                if !state.text.is_empty() { { reading(state, context) } }
                if !context.is_page() { { finding.clone() } }
                { boards }
            </div>
        },
        aside: html! { if context.is_page() { { finding } } },
        below: html! {
            if context.is_page() {
                <PasteCatcher on_paste={context.callbacks.action.reform(|text: String| Action::Paste(text.into()).into())} />
            }
        },
    };
    stage(state, parts, context)
}

/// How the text was read, and the switches that change that.
fn reading(state: &State, context: &ViewContext) -> Html {
    let (now, report) = (state.orientation, state.report.as_ref());
    let set_base = context.callbacks.action.reform(move |base| Action::Orient(Orientation { base, ..now }).into());
    html! {
        <>
            if let Some(report) = report {
                <p class={if report.has_left_out { "pattern" } else { "note" }}>{ &report.reading }</p>
            }
            <div class="toolbar">
                if report.is_none_or(|report| report.base.is_some()) { { choice("Count from", &[("Auto", None), ("0", Some(0)), ("1", Some(1))], now.base, set_base) } }
                { switch("Swap rows and columns", now.transpose, context.send(Action::Orient(Orientation { transpose: !now.transpose, ..now }))) }
                { switch("Bottom row first", now.flip, context.send(Action::Orient(Orientation { flip: !now.flip, ..now }))) }
            </div>
        </>
    }
}

fn groups(state: &State, report: &Report, shown: &ShownGroup, context: &ViewContext) -> Html {
    let (count, in_view) = (shown.boards.len() as u64, state.in_view.clone());
    let boards = (0..).zip(&shown.boards).filter(|(index, _)| in_view.contains(index));
    html! {
        <section class="solutions">
            <div class="toolbar" role="group" aria-label="Boards">
                for (index, listed) in report.groups.iter().enumerate() {
                    <button class="tab" aria-current={(index == state.group).then_some("true")} onclick={context.send(Action::OpenGroup(index)).reform(drop)}>
                        { title(listed.group) }{ " " }<b>{ grouped(listed.count) }</b>
                    </button>
                }
                if count < shown.count { <span class="note">{ format!("The first {} are drawn.", grouped(count)) }</span> }
            </div>
            <div>
                <Gallery
                    key={state.group}
                    size={state.picture().queens.size()}
                    noun={if shown.group == Group::Missing { "Missing solution" } else { "Board" }}
                    {count}
                    numbers={shown.boards.iter().map(|board| board.number).collect::<std::rc::Rc<_>>()}
                    boards={boards.map(|(index, board)| (index, board.queens.unpacked())).collect::<Vec<_>>()}
                    in_view={state.in_view.clone()}
                    current={state.index as u64 + 1}
                    while_empty=""
                    on_control={&context.callbacks.control}
                />
            </div>
        </section>
    }
}

fn title(group: Group) -> &'static str {
    match group {
        Group::Clashing => "Clashing",
        Group::Unfinished => "Unfinished",
        Group::Repeated => "Repeated",
        Group::Missing => "Missing",
        Group::Valid => "Valid",
    }
}
