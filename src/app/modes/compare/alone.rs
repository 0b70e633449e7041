//! One method in the player of Search, with the choices that are its own.

use yew::prelude::*;

use super::asking;
use crate::{
    app::layout::{ViewContext, method_choice, setup, stage},
    app::modes::search::player_parts,
    app::widgets::{
        controls::{select, text_button},
        field::Field,
    },
    figure::player::Control,
    figure::settings::{Panel, Settings, ValueError, read},
    modes::{compare::measurements::Answer, search::State},
    puzzle::board::{Order, Placement},
    puzzle::methods::Method,
    puzzle::timeline::{Choice, Goal, Moment, Status},
};

/// What the offer at a local minimum allows, as courses do.
const OFFERED_SIDEWAYS: u64 = 100;

pub(super) fn view(state: &State, answer: Option<&Answer>, context: &ViewContext) -> Html {
    let (lang, settings, moment) = (context.lang, &context.settings, state.player.moment());
    let (methods, chosen) = method_choice::options(tr!(lang, "All, in a race"), settings, lang);
    let choice = select(tr!(lang, "Method"), &methods, chosen, context.set_to(method_choice::choose));
    let mut parts = player_parts(state, context);
    parts.heading = setup::view(html! { <div class="method">{ choice }</div> }, context);
    if moment.repair.is_some() {
        if moment.is_last() && !settings.is_locked() && context.has(Panel::Controls) {
            parts.footnote = offers(moment, context);
        }
        let has_panel = if context.is_page() { context.has(Panel::Controls) } else { context.has(Panel::Stats) };
        parts.aside = html! { <>{ parts.aside }if has_panel { { panel(answer, context) } }</> };
    }
    stage(state, parts, context)
}

/// The ways on from the end of a run.
fn offers(moment: &Moment, context: &ViewContext) -> Html {
    let lang = context.lang;
    let has_level_move = moment.repair.is_some_and(|repair| match repair.choice {
        Choice::Steepest { lowest, .. } => moment.status == Status::Stuck && lowest == repair.conflicts,
        _ => false,
    });
    // The run is the same up to here, so it goes on from the next step.
    let allow = context.set(|settings| settings.sideways = OFFERED_SIDEWAYS);
    let go_on = context.send(Control::Go(Goal::Step(moment.step + 1)));
    let move_sideways = Callback::from(move |()| {
        allow.emit(());
        go_on.emit(());
    });
    let restart = context.set(|settings| {
        settings.seed = settings.seed.wrapping_add(1);
        settings.start = Placement::empty(settings.size);
    });
    html! {
        <div class="offers">
            if has_level_move && context.settings.sideways < OFFERED_SIDEWAYS {
                { text_button(tr!(lang, "Move sideways"), "quiet", move_sideways) }
            }
            { text_button(tr!(lang, "New start"), "quiet", restart) }
        </div>
    }
}

fn panel(answer: Option<&Answer>, context: &ViewContext) -> Html {
    let (lang, settings) = (context.lang, &context.settings);
    let rule = match settings.method() {
        Method::HillClimbing => tr!(
            lang,
            "Each number is the pairs of queens that would be in conflict after a move to that square. It makes a best move, until none helps."
        ),
        Method::Annealing => tr!(
            lang,
            "It picks a move at random, and takes one that is worse by d with the chance e^(−d/T). The temperature T starts at 1, and falls by 1% after every n steps. Below 0.01 it gives up."
        ),
        _ => tr!(
            lang,
            "It picks an attacked queen at random, and moves her to the least attacked other square. After 8n steps it starts afresh."
        ),
    };
    let moves = match settings.order {
        Order::Rows => tr!(lang, "Each queen moves along her row."),
        Order::Columns => tr!(lang, "Each queen moves along her column."),
    };
    let rule = lang.in_turn(moves, rule);
    let invitation = tr!(lang, "One run may be luck. See how often it succeeds.");
    html! {
        <div class="panels"><section class="repairing">
            if context.is_page() { <p class="note">{ rule }</p> }
            if context.is_page() && !settings.is_locked() { { fields(context) } }
            { asking::view(tr!(lang, "Run 1,000 starts"), invitation, answer, context) }
        </section></div>
    }
}

/// A board with a queen in each column, as some books have it, brings column order with it.
fn read_start(text: &str, settings: &Settings) -> Result<(Placement, Order), ValueError> {
    let names = read::chess_names(text, settings)?;
    let in_order =
        |order| -> Result<_, ValueError> { Ok((read::start(&names, &Settings { order, ..settings.clone() })?, order)) };
    let other = if settings.order == Order::Rows { Order::Columns } else { Order::Rows };
    in_order(settings.order).or_else(|fault| in_order(other).or(Err(fault)))
}

fn fields(context: &ViewContext) -> Html {
    let (lang, settings) = (context.lang, &context.settings);
    let set_sideways = setup::typed(read::sideways, |settings, most| settings.sideways = most, context);
    let set_start = setup::typed(read_start, |settings, start| (settings.start, settings.order) = start, context);
    let corner = Placement::of(settings.size, [settings.size.square(0, 0)]);
    let (start, placeholder) = (
        settings.labels().typed(&settings.start),
        tr!(lang, "Random, or squares such as {square}", square = settings.labels().typed(&corner)),
    );
    html! {
        <>
            <div class="setup">
                { setup::seed(context) }
                if settings.method() == Method::HillClimbing {
                    <div class="size seed">
                        <label for="sideways">{ tr!(lang, "Sideways moves") }</label>
                        <div class="field">
                            <Field {lang} id="sideways" value={settings.sideways.to_string()} inputmode="numeric" on_commit={set_sideways} />
                        </div>
                    </div>
                }
            </div>
            <div class="setup"><div class="typed-queens">
                <label for="start">{ tr!(lang, "Start from") }</label>
                <div class="field"><Field {lang} id="start" value={start} {placeholder} on_commit={set_start} /></div>
            </div></div>
        </>
    }
}
