mod causes;
mod log;
mod source;

use yew::prelude::*;

use self::source::Source;
use super::{
    Action, State,
    state::{Phase, Refusal},
};
use crate::{
    board::Size,
    check::{CheckOptions, Group, Report, ShownGroup},
    jobs::Failure,
    modes::{
        ModeState,
        view::{Parts, ViewContext, stage, style_sheets},
    },
    notation::Orientation,
    playback::Control,
    widgets::{
        controls::{choice, progress, select, switch, text_button},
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
    let detail = match &state.log {
        Some(log) => html! { <>{ log::maps(log, context) }{ log::tree(log, context) }</> },
        None => {
            html! { <p class="finding" aria-live="polite">{ state.shown_board().map_or("", |board| &board.finding) }</p> }
        }
    };
    let parts = Parts {
        heading: html! { <Source line={state.log.as_ref().and_then(|log| Some(log.fault()?.line))} is_page={context.is_page()} text={state.text.clone()} can_undo={!state.replaced_text.is_empty()} on_action={&context.callbacks.action} /> },
        footnote: match state.phase {
            Phase::Checking { thousandths: done @ 1.. } => html! {
                <div class="measuring">{ progress(Some(done)) }{ text_button(tr!("Stop"), "quiet", context.send(Control::Pause)) }</div>
            },
            Phase::Stopped => text_button(tr!("Check it again"), "quiet", context.send(Control::Play)),
            _ => state.log.as_ref().map(|log| log::back_to_fault(log, context)).unwrap_or_default(),
        },
        controls: html! {
            <>
            if let Some(log) = &state.log { { log::buttons(state, log, context) } }
            <div class={classes!("remarks", (state.log.is_some() || state.shown_board().is_some()).then_some("of-board"))}>
                if let Some(report) = &state.report {
                    { causes::view(&report.causes) }
                    for remark in &report.remarks { <p class="remark">{ remark }</p> }
                }
                if !context.is_page() { { detail.clone() } }
                if !state.text.is_empty() { { reading(state, context) } }
                if state.log.is_none() { { log::line_to_add(wants_log(state), context) } }
                { boards }
            </div>
            </>
        },
        aside: html! { if context.is_page() { { detail } } },
        below: html! {
            if context.is_page() {
                <PasteCatcher on_paste={context.callbacks.action.reform(|text: String| Action::Paste(text.into()).into())} />
            }
        },
    };
    stage(state, parts, context)
}

/// Whether a log would tell more than the text does.
fn wants_log(state: &State) -> bool {
    match (&state.phase, &state.report) {
        (Phase::Refused(Refusal::Failed(Failure::Unreadable(error))), _) => error.calls_for_log(),
        (_, Some(report)) => !report.is_fine && report.groups.is_empty(),
        _ => state.text.is_empty(),
    }
}

/// How the text was read, and the switches that change that.
fn reading(state: &State, context: &ViewContext) -> Html {
    let (options, now, report) = (state.options, state.options.orientation, state.report.as_ref());
    let read_as = context.callbacks.action.reform(|options| Action::ReadAs(options).into());
    let orient = read_as.reform(move |orientation| CheckOptions { orientation, ..options });
    let sizes = (1..=Size::MAX.get()).map(|n| (format!("n = {n}"), Some(n)));
    let sizes = Vec::from_iter([(tr!("n: auto").to_owned(), None)].into_iter().chain(sizes));
    html! {
        <>
            if let Some(report) = report {
                <p class={if report.is_reading_doubtful { "remark" } else { "note" }}>{ &report.reading }</p>
            }
            <div class="toolbar">
                { select(tr!("Board size"), &sizes, options.n, read_as.reform(move |n| CheckOptions { n, ..options })) }
                if report.is_none_or(|report| report.base.is_some()) {
                    { choice(tr!("Count from"), &[(tr!("Auto"), None), ("0", Some(0)), ("1", Some(1))], now.base, orient.reform(move |base| Orientation { base, ..now })) }
                }
                if report.is_none_or(|report| !report.groups.is_empty()) {
                    { switch(tr!("Swap rows and columns"), now.transpose, orient.reform(move |()| Orientation { transpose: !now.transpose, ..now })) }
                    { switch(tr!("Bottom row first"), now.flip, orient.reform(move |()| Orientation { flip: !now.flip, ..now })) }
                }
            </div>
        </>
    }
}

fn groups(state: &State, report: &Report, shown: &ShownGroup, context: &ViewContext) -> Html {
    let (count, in_view) = (shown.boards.len() as u64, state.in_view.clone());
    let boards = (0..).zip(&shown.boards).filter(|(index, _)| in_view.contains(index));
    html! {
        <section class="solutions">
            <div class="toolbar" role="group" aria-label={tr!("Boards")}>
                for (index, listed) in report.groups.iter().enumerate() {
                    <button class="tab" aria-current={(index == state.group).then_some("true")} onclick={context.send(Action::OpenGroup(index)).reform(drop)}>
                        { title(listed.group) }{ " " }<b>{ grouped(listed.count) }</b>
                    </button>
                }
                if count < shown.count { <span class="note">{ tr!("The first {count} are drawn.", count = grouped(count)) }</span> }
            </div>
            <div>
                <Gallery
                    key={state.group}
                    size={state.picture().queens.size()}
                    noun={if shown.group == Group::Missing { tr!("Missing solution") } else { tr!("Board") }}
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
        Group::Clashing => tr!("Clashing"),
        Group::Unfinished => tr!("Unfinished"),
        Group::Repeated => tr!("Repeated"),
        Group::Missing => tr!("Missing"),
        Group::Valid => tr!("Valid"),
    }
}
