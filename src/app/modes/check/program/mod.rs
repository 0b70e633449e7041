//! A reader's program: the editor, the verdict, and the buttons that move through its run.

mod inspector;

use yew::prelude::*;

use super::{beside, input};
use crate::{
    app::layout::{Parts, ViewContext, stage, transport},
    app::modes::running::{Editor, Sandbox},
    app::widgets::{
        controls::{aria, icon_button, on_click_of, progress, select, switch, text_button},
        icons,
        map::MapPanel,
        paste::PasteCatcher,
        program_tools,
    },
    check::program::{Correction, Finding, Outcome},
    figure::player::Control,
    figure::settings::Panel,
    modes::{
        Link, Mode,
        check::program::{Action, Case, Run, State, Watching, sentences},
    },
    puzzle::board::Order,
    words::Lang,
};

pub(super) fn view(state: &State, context: &ViewContext) -> Html {
    let (lang, on_action) = (context.lang, &context.callbacks.action);
    let watching = state.watching.as_ref();
    let current = if state.is_stale() { None } else { watching };
    let is_fault = current.is_some_and(|now| now.is_at_verdict() && now.judgement.finding.outcome() == Outcome::Wrong);
    let seed = state.run.as_ref().map(|run| run.first().job.seed);
    let is_stopped = state.run.as_ref().is_some_and(|run| run.is_stopped);
    let parts = Parts {
        heading: toolbar(state, context),
        footnote: footnote(state, context),
        controls: html! {
            <>
                <p class="note evidence">{ evidence(state, lang) }</p>
                <div class="workspace">
                    <Editor {lang} {is_fault} code={state.drafts.code().clone()} language={state.input}
                        line={current.and_then(Watching::line)} on_edit={on_action.reform(|code| Action::Edit(code).into())}
                        on_run={context.send(Action::Run)} on_load={context.send(Action::EditorLoaded)} />
                    if let Some(watching) = watching { { inspector::view(watching, context) } }
                </div>
                <div class="under-code">
                    if let (Some(run), Some(watching)) = (&state.run, current) && watching.judgement.has_begun() {
                        { reading(run, watching, context) }
                    }
                    { other_code(state, context) }
                </div>
            </>
        },
        aside: html! { if let Some(watching) = watching && context.has(Panel::Controls) { { playback(state, watching, context) } } },
        below: html! {
            <>
                <Sandbox job={state.job()} {seed} {is_stopped} on_reply={on_action.reform(|(job, reply)| Action::Replied(job, reply).into())} />
                if context.is_page() { <PasteCatcher on_paste={on_action.reform(|code| Action::Paste(code).into())} /> }
            </>
        },
        ..Parts::default()
    };
    html! { <div class={classes!("own-program", watching.map(|_| "has-run"))}>{ stage(state, parts, context) }</div> }
}

fn toolbar(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (label, icon, press) = if state.is_busy() {
        (tr!(lang, "Stop"), icons::STOP, Some(context.send(Action::Stop)))
    } else {
        (tr!(lang, "Run"), icons::PLAY, context.send_if(state.can_run(), Action::Run))
    };
    html! {
        <div class="run-bar">
            <button class="primary" aria-disabled={aria(press.is_none())} onclick={on_click_of(label, press)}>
                { icons::icon(icon) }<span>{ label }</span>
            </button>
            { input::choice(state.input, context) }
            if let (Some(run), Some(watching)) = (&state.run, &state.watching) { { chips(run, watching, context) } }
        </div>
    }
}

/// Each size's result.
fn chips(run: &Run, watching: &Watching, context: &ViewContext) -> Html {
    let lang = context.lang;
    let size_of = |case: &Case| case.judgement.as_ref().map_or(Some(case.job.n), |judgement| judgement.n);
    let mut sizes = Vec::from_iter(run.waiting.iter().map(|&n| (n, None)));
    sizes.extend(run.cases.iter().enumerate().filter_map(|(index, case)| Some((size_of(case)?, Some(index)))));
    sizes.sort_unstable();
    let chip = |(n, index): (u8, Option<usize>)| {
        let finding = index.and_then(|index| run.cases[index].finding());
        let (class, mark, word) = match finding {
            None => ("waiting", "…", tr!(lang, "Running")),
            Some(Finding::Right) => ("right", "✓", tr!(lang, "Right")),
            Some(Finding::Declined) => ("unknown", "–", tr!(lang, "Declined")),
            Some(Finding::Unknown(_)) => ("unknown", "?", tr!(lang, "No verdict")),
            Some(_) => ("wrong", "✗", tr!(lang, "Wrong")),
        };
        let name = format!("n = {n}: {word}");
        let onclick = index.map(|index| context.send(Action::OpenCase(index)).reform(drop));
        html! {
            <button {class} {onclick} aria-label={name.clone()} title={name} aria-disabled={aria(finding.is_none())}
                aria-pressed={aria(index == Some(watching.case))}>{ n }<span>{ mark }</span></button>
        }
    };
    html! {
        if !sizes.is_empty() {
            <div class="chips" role="group" aria-label={tr!(lang, "Sizes")}>
                <span aria-hidden="true">{ "n =" }</span>
                for size in sizes { { chip(size) } }
            </div>
        }
    }
}

fn footnote(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    match (&state.run, &state.watching) {
        (Some(run), None) if run.is_busy() => progress(run.loading.filter(|done| (1..1000).contains(done)), lang),
        (_, Some(watching)) if watching.judgement.lines.is_empty() => {
            input::offer_to_run(state.drafts.code(), state.input, context)
        }
        (_, Some(watching)) if !watching.is_at_verdict() && !state.is_stale() => {
            let is_move = matches!(watching.judgement.finding, Finding::Move(_));
            let label = if is_move { tr!(lang, "Go to the first fault") } else { tr!(lang, "Go to the verdict") };
            text_button(label, "quiet", context.send(Action::GoToVerdict))
        }
        _ => Html::default(),
    }
}

fn evidence(state: &State, lang: Lang) -> String {
    match (&state.run, &state.watching) {
        (Some(run), Some(watching)) if !state.is_stale() => sentences::evidence(run, watching, lang),
        _ => String::new(),
    }
}

/// How the search was read, and the means to correct that.
fn reading(run: &Run, watching: &Watching, context: &ViewContext) -> Html {
    let (lang, judgement, now) = (context.lang, &watching.judgement, run.correction);
    let text = sentences::reading(judgement, lang);
    let sentence = html! {
        for (piece, is_code) in text.split('`').zip([false, true].into_iter().cycle()) {
            if is_code { <code>{ piece }</code> } else { { piece } }
        }
    };
    if judgement.columns.is_empty() {
        return html! { <p class="note reading">{ sentence }</p> };
    }
    let correct = context.callbacks.action.reform(|correction| Action::Correct(correction).into());
    let mut columns = vec![(tr!(lang, "Auto").to_owned(), None)];
    for column in &judgement.columns {
        let (name, line, counted) = (&column.name, column.line, sentences::coding(column.coding, lang));
        columns.push((
            tr!(lang, "{name} on line {line}, {counted}", name, line, counted),
            Some((column.slot, column.coding)),
        ));
    }
    let is_by_columns = judgement.search.as_ref().is_some_and(|search| search.order() == Order::Columns);
    let swap = correct.reform(move |()| Correction { is_by_columns: Some(!is_by_columns), ..now });
    let label = tr!(lang, "The variable that picks the square");
    html! {
        <details class="note reading">
            <summary>{ sentence }</summary>
            <div class="toolbar">
                <label>{ label }{ " " }{ select(label, &columns, now.column, correct.reform(move |column| Correction { column, ..now })) }</label>
                if judgement.search.is_some() { { switch(tr!(lang, "It fills columns"), is_by_columns, swap) } }
            </div>
        </details>
    }
}

/// The examples, the way back to the reader's own code, and from a post the way to the page.
fn other_code(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let link = Link { mode: Mode::Check, settings: context.settings.for_program() };
    let on_page =
        if context.is_page() { None } else { program_tools::address_on_page(&link.page_query(), state.drafts.code()) };
    html! {
        <div class="toolbar">
            if !state.can_run() {
                { input::examples(context) }
            } else {
                { text_button(tr!(lang, "Clear"), "quiet", context.send(Action::Paste(String::new()))) }
            }
            if state.drafts.has_earlier() {
                { text_button(tr!(lang, "Bring back your earlier code"), "quiet", context.send(Action::BringBack)) }
            }
            if let Some(href) = on_page && state.can_run() {
                <a class="quiet" {href} target="_blank" rel="noopener">{ tr!(lang, "Open on the full page") }</a>
            }
        </div>
    }
}

fn playback(state: &State, watching: &Watching, context: &ViewContext) -> Html {
    let (lang, player) = (context.lang, &watching.players.theirs);
    let (position, last) = (watching.position(), watching.judgement.last_position());
    let Some(search) = &watching.judgement.search else {
        let step_text =
            tr!(lang, "{position} of {last} lines run", position = u64::from(position), last = u64::from(last));
        return html! {
            if last > 0 {
                <div class="playback">
                    { transport::with_buttons(state, Html::default(), false, context) }
                    <MapPanel {lang} {step_text} map={player.map()} step={u64::from(position)} pointed={None}
                        labels={context.settings.labels()} is_slim=true on_control={&context.callbacks.control} />
                </div>
            }
        };
    };
    let by_line = html! {
        <>
            { icon_button(tr!(lang, "Previous line"), icons::UP, context.send_if(position > 0, Action::PreviousLine)) }
            { icon_button(tr!(lang, "Next line"), icons::DOWN, context.send_if(position < last, Action::NextLine)) }
            { icon_button(tr!(lang, "Next solution"), icons::NEXT, context.send_if(!player.is_at_end(), Control::NextSolution)) }
        </>
    };
    html! {
        <>
            <div class="playback">{ transport::with_buttons(state, by_line, false, context) }</div>
            { beside::view(&watching.players, &search.replay, &search.right, search.is_right_whole, context) }
        </>
    }
}
