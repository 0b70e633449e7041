//! What a solver printed: the box for it, the verdict, and its boards or its log.

mod cause;
mod log;
mod source;

use yew::prelude::*;

use self::source::SourceBox;
use super::{beside, input};
use crate::{
    app::layout::{Parts, ViewContext, stage},
    app::widgets::{
        controls::{choice, progress, switch, text_button},
        gallery::Gallery,
        paste::PasteCatcher,
    },
    check::{CheckOptions, Group, Report, ShownGroup, Undecided, notation::Orientation},
    figure::player::Control,
    figure::settings::Input,
    jobs::Failure,
    modes::{
        ModeState,
        check::output::{Action, Phase, Refusal, State},
    },
    words::Lang,
};

pub(super) fn view(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let boards = html! {
        if let (Some(report), Some(group)) = (&state.report, state.shown_group()) { { groups(state, report, group, context) } }
    };
    let detail = match &state.log {
        Some(log) => {
            beside::view(&log.players, &log.report.replay, &log.report.right, log.report.is_right_whole, context)
        }
        None => html! { <p class="finding" aria-live="polite">{ finding(state, lang) }</p> },
    };
    let parts = Parts {
        heading: html! {
            <>
                <div class="toolbar">
                    { input::choice(Input::Output, context) }
                    if state.text.is_empty() { { input::examples(context) } }
                </div>
                { source(state, context) }
            </>
        },
        footnote: footnote(state, context),
        controls: html! {
            <>
            if state.log.is_some() { { log::buttons(state, context) } }
            <div class={classes!("remarks", (state.log.is_some() || state.shown_board().is_some()).then_some("of-board"))}>
                if let Some(report) = &state.report {
                    if let Some(cause) = &report.cause { { cause::view(cause, lang) } }
                    for remark in report.remarks(lang) { <p class="remark">{ remark }</p> }
                }
                if !context.is_page() { { detail.clone() } }
                if state.log.is_none() && wants_log(state) { { log::line_to_add(true, context) } }
                if !state.text.is_empty() { { reading(state, context) } }
                if state.log.is_none() && !wants_log(state) { { log::line_to_add(false, context) } }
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
        ..Parts::default()
    };
    stage(state, parts, context)
}

fn source(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    html! {
        <SourceBox
            {lang}
            text={state.text.clone()}
            options={state.options}
            needs_size={undecided(state).is_some_and(Undecided::calls_for_size)}
            can_undo={!state.replaced.text.is_empty()}
            line={state.log.as_ref().and_then(|log| Some(log.fault()?.line))}
            is_page={context.is_page()}
            on_action={&context.callbacks.action}
        />
    }
}

fn footnote(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let without_size = Action::ReadAs(CheckOptions { n: None, ..state.options });
    match (&state.phase, &state.log) {
        (&Phase::Checking { thousandths: done @ 1.. }, _) => html! {
            <div class="measuring">{ progress(Some(done), lang) }{ text_button(tr!(lang, "Stop"), "quiet", context.send(Control::Pause)) }</div>
        },
        _ if state.is_source_code() => input::offer_to_run(&state.text, Input::Output, context),
        _ if state.can_try_again() => text_button(tr!(lang, "Try again"), "quiet", context.send(Control::Play)),
        _ if matches!(undecided(state), Some(Undecided::OtherSize { .. })) && state.options.n.is_some() => {
            text_button(tr!(lang, "Take n from the text"), "quiet", context.send(without_size))
        }
        (_, Some(log)) => log::back_to_fault(log, context),
        (_, None) => Html::default(),
    }
}

fn finding(state: &State, lang: Lang) -> String {
    match (state.shown_board(), state.shown_group()) {
        (Some(board), Some(shown)) => board.sentence(shown.group, lang),
        _ => String::new(),
    }
}

fn undecided(state: &State) -> Option<&Undecided> {
    match &state.phase {
        Phase::Refused(Refusal::Failed(Failure::Undecided(reason))) => Some(reason),
        _ => None,
    }
}

/// Whether a log would tell more than the text does.
fn wants_log(state: &State) -> bool {
    match (undecided(state), &state.report) {
        (Some(reason), _) => reason.calls_for_log(),
        (_, Some(report)) => !report.is_fine() && report.groups.is_empty() && report.crash.is_none(),
        _ => false,
    }
}

/// How the text was read, and the switches that change that.
fn reading(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (options, now) = (state.options, state.options.orientation);
    let orient = context
        .callbacks
        .action
        .reform(move |orientation| Action::ReadAs(CheckOptions { orientation, ..options }).into());
    let bases = [(tr!(lang, "Auto"), None), ("0", Some(0)), ("1", Some(1))];
    let (has_base, has_boards) = match &state.report {
        Some(report) => (
            report.log.is_some() || report.account.is_some_and(|account| account.base.is_some()),
            state.shown_group().is_some(),
        ),
        None => (matches!(undecided(state), Some(Undecided::Unreadable(_))), false),
    };
    html! {
        <>
            if let Some(report) = &state.report {
                <p class={if report.left_out.is_empty() { "note" } else { "remark" }}>{ report.reading(lang) }</p>
            }
            <div class="toolbar">
                if has_base || now.base.is_some() {
                    { choice(tr!(lang, "Count from"), &bases, now.base, orient.reform(move |base| Orientation { base, ..now })) }
                }
                if has_boards {
                    { switch(tr!(lang, "Swap rows and columns"), now.transpose, orient.reform(move |()| Orientation { transpose: !now.transpose, ..now })) }
                    { switch(tr!(lang, "Bottom row first"), now.flip, orient.reform(move |()| Orientation { flip: !now.flip, ..now })) }
                }
            </div>
        </>
    }
}

fn groups(state: &State, report: &Report, shown: &ShownGroup, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (count, in_view) = (shown.boards.len() as u64, state.in_view.clone());
    let boards = (0..).zip(&shown.boards).filter(|(index, _)| in_view.contains(index));
    html! {
        <section class="solutions">
            <div class="toolbar" role="group" aria-label={tr!(lang, "Boards")}>
                for (index, listed) in report.groups.iter().enumerate() {
                    <button class="tab" aria-current={(index == state.group).then_some("true")} onclick={context.send(Action::OpenGroup(index)).reform(drop)}>
                        { title(listed.group, lang) }{ " " }<b>{ lang.grouped(listed.count) }</b>
                    </button>
                }
                if count < shown.count { <span class="note">{ tr!(lang, "The first {count} are drawn.", count) }</span> }
            </div>
            <div>
                <Gallery
                    {lang}
                    key={state.group}
                    size={state.picture().queens.size()}
                    noun={if shown.group == Group::Missing { tr!(lang, "Missing solution") } else { tr!(lang, "Board") }}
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

fn title(group: Group, lang: Lang) -> &'static str {
    match group {
        Group::Clashing => tr!(lang, "Clashing"),
        Group::Unfinished => tr!(lang, "Unfinished"),
        Group::Repeated => tr!(lang, "Repeated"),
        Group::Missing => tr!(lang, "Missing"),
        Group::Valid => tr!(lang, "Valid"),
    }
}
