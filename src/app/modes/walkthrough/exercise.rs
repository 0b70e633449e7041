//! An exercise: its task, the editor, the verdict on the board, and the hints.

use yew::prelude::*;

use crate::{
    app::layout::{ViewContext, code_choices::open_as_own_code},
    app::modes::running::{Editor, Sandbox},
    app::widgets::{
        board::Board,
        controls::{aria, on_click_of, progress, select, text_button},
        copy::CopyButton,
        dom, icons,
        narration::{self, marked_up},
        program_tools,
    },
    figure::listing::Language,
    figure::player::Pace,
    figure::settings::{Chapter, Input, Settings},
    modes::{
        Link, Mode, ModeState,
        walkthrough::{
            self, State,
            write::{Action, Exercise, Workshop},
        },
    },
    words::keyword::Keyword,
};

pub(super) fn view(state: &State, chapters: Html, context: &ViewContext) -> Html {
    let (lang, workshop, labels) = (context.lang, &state.workshop, context.settings.labels());
    let (send, language) = (context.callbacks.action.reform(Action::into), workshop.language());
    let footnote = html! {
        if workshop.is_busy() { { progress(workshop.loading().filter(|done| (1..1000).contains(done)), lang) } }
    };
    html! {
        <div class="exercise">
            if context.is_page() { { chapters } }
            <div class="task">
                { exercise_buttons(workshop, context) }
                <p>{ marked_up(&state.sentence(labels, lang)) }</p>
            </div>
            <div class="desk">
                // With its own editor, Undo cannot bring back the code of another exercise.
                for key in [format!("{} {}", workshop.exercise.word(), language.word())] {
                    <Editor {key} {lang} {language} code={workshop.code()} line={workshop.faulty_line()} is_fault=true is_exercise=true
                        on_edit={send.reform(Action::Edit)} on_run={context.send(Action::Run)} on_load={context.send(Action::EditorLoaded)} />
                }
            </div>
            { run_bar(workshop, context) }
            <div class="board-room"><div class="boards">
                <Board {lang} {labels} picture={state.picture()} attacks={context.settings.attacks} pace={Pace::Slow}
                    takes_clicks=false corner_button={None::<bool>} on_control={&context.callbacks.control} />
            </div></div>
            { narration::view(&workshop.verdict(lang), true, footnote) }
            { help(workshop, context) }
            <Sandbox job={workshop.job()} seed={workshop.seed()} is_stopped=false on_reply={send.reform(|(job, reply)| Action::Replied(job, reply))} />
        </div>
    }
}

fn exercise_buttons(workshop: &Workshop, context: &ViewContext) -> Html {
    let lang = context.lang;
    let button = |(index, exercise): (usize, Exercise)| {
        let (number, is_passed) = (index + 1, workshop.is_passed(exercise));
        let name = if is_passed {
            tr!(lang, "Exercise {number}: passed", number)
        } else {
            tr!(lang, "Exercise {number}", number)
        };
        html! {
            <button class={is_passed.then_some("right")} aria-label={name} aria-pressed={aria(exercise == workshop.exercise)}
                onclick={context.send(walkthrough::Action::OpenScene(index)).reform(drop)}>
                { number }if is_passed { <span>{ "✓" }</span> }
            </button>
        }
    };
    html! {
        <div class="chips" role="group" aria-label={tr!(lang, "Exercises")}>
            <span aria-hidden="true">{ tr!(lang, "Exercises") }</span>
            for numbered in Exercise::all().enumerate() { { button(numbered) } }
            <code>{ workshop.exercise.function(workshop.language()) }</code>
        </div>
    }
}

fn run_bar(workshop: &Workshop, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (label, icon, action) = if workshop.is_busy() {
        (tr!(lang, "Stop"), icons::STOP, Action::Stop)
    } else {
        (tr!(lang, "Run"), icons::PLAY, Action::Run)
    };
    let languages = &[("Python", Input::Python), ("JavaScript", Input::JavaScript)];
    let remember = context.callbacks.action.reform(|language| Action::Choose(language).into());
    let name = context.set_to(|settings, input| {
        settings.language = if input == Input::JavaScript { Language::JavaScript } else { Language::Python };
    });
    let choose = Callback::from(move |language| {
        remember.emit(language);
        name.emit(language);
    });
    let hints = workshop.exercise.hints().len();
    let hint = if workshop.hints < hints { tr!(lang, "Hint") } else { tr!(lang, "Show an answer") };
    html! {
        <div class="run-bar">
            <button class="primary" onclick={on_click_of(label, Some(context.send(action)))}>{ icons::icon(icon) }<span>{ label }</span></button>
            <div class="input-choice">{ select(tr!(lang, "Language"), languages, workshop.language(), choose) }</div>
            { text_button(hint, "button", context.send_if(workshop.hints <= hints, Action::Hint)) }
            if workshop.is_passed(workshop.exercise) && !workshop.has_just_failed() { { way_on(workshop, context) } }
        </div>
    }
}

fn way_on(workshop: &Workshop, context: &ViewContext) -> Html {
    let lang = context.lang;
    if workshop.exercise != Exercise::Fast {
        let next = walkthrough::Action::OpenScene(workshop.exercise as usize + 1);
        return text_button(tr!(lang, "Next exercise"), "button go-on", context.send(next));
    }
    html! {
        <>
            <CopyButton {lang} class="button" label={tr!(lang, "Copy for LeetCode")} text={workshop.code_for_leetcode()} />
            if context.is_page() { { super::go_on_to(Chapter::Cost, context) } }
        </>
    }
}

/// What the code printed, the hints so far, and the way to step through a solver.
fn help(workshop: &Workshop, context: &ViewContext) -> Html {
    let (lang, exercise) = (context.lang, workshop.exercise);
    let hints = exercise.hints();
    html! {
        <div class="help">
            if !workshop.printed().is_empty() {
                <pre class="printed" tabindex="0" role="group" aria-label={tr!(lang, "Output")}>{ workshop.printed() }</pre>
            }
            <Hints count={workshop.hints}>
                <ol>for hint in hints.into_iter().take(workshop.hints) { <li>{ lang.translated(hint) }</li> }</ol>
                if workshop.hints > hints.len() {
                    <pre tabindex="0" role="group" aria-label={tr!(lang, "An answer")}>{ exercise.answer(workshop.language()) }</pre>
                }
            </Hints>
            if exercise != Exercise::Safe { { open_in_your_code(workshop, context) } }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct HintsProps {
    count: usize,
    children: Html,
}

/// It brings each new hint into view.
#[component]
fn Hints(props: &HintsProps) -> Html {
    let node = use_node_ref();
    let hints = node.clone();
    use_effect_with(props.count, move |_| dom::reveal(&hints, "ol:last-child > :last-child, pre"));
    html! { <div ref={node} aria-live="polite">{ props.children.clone() }</div> }
}

fn open_in_your_code(workshop: &Workshop, context: &ViewContext) -> Html {
    let (label, language, code) = (tr!(context.lang, "Open in Your code"), workshop.language(), workshop.code());
    if context.is_page() {
        let open = open_as_own_code(language, context).reform(move |()| code.to_string());
        return text_button(label, "quiet", open);
    }
    let link = Link { mode: Mode::Check, settings: Settings { input: language, ..context.settings.for_program() } };
    html! {
        if let Some(href) = program_tools::address_on_page(&link.page_query(), &code) {
            <a class="quiet" {href} target="_blank" rel="noopener">{ label }</a>
        }
    }
}
