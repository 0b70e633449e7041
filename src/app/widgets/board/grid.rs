//! The board as an ARIA grid: one tab stop, and arrow keys within.

use yew::prelude::*;

use super::Props;
use crate::{
    app::widgets::{
        controls::{aria, is_repeated},
        dom,
    },
    figure::drawing::{AttackMarks, numbers::signed},
    figure::narration::describe_square,
    figure::player::{Control, Pace},
    puzzle::board::{Size, Square},
};

pub(super) struct Grid {
    node: NodeRef,
    tab_stop: Square,
}

pub(super) enum Message {
    Focus(Square),
    Pick(Square),
    PickAgain(Square),
}

impl Component for Grid {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { node: NodeRef::default(), tab_stop: context.props().size().square(0, 0) }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        if props.size() != old.size() {
            self.tab_stop = props.size().square(0, 0);
            return true;
        }
        // Nobody can read a thousand labels a frame, so they wait, marked as busy.
        props.pace != Pace::Fast || old.pace != Pace::Fast
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (Message::Focus(square) | Message::Pick(square) | Message::PickAgain(square)) = message;
        self.tab_stop = square;
        match message {
            Message::Focus(_) => {}
            Message::Pick(_) => context.props().on_control.emit(Control::ClickSquare(square)),
            Message::PickAgain(_) => context.props().on_control.emit(Control::ClickAgain(square)),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let lang = props.lang;
        let size = props.size();
        let onclick = link.batch_callback(move |event: MouseEvent| {
            let square = square_at(size, &event)?;
            Some(if is_repeated(&event) { Message::PickAgain(square) } else { Message::Pick(square) })
        });
        let grid = self.node.clone();
        let onkeydown = link.batch_callback(move |event: KeyboardEvent| {
            let message = key_message(size, &event)?;
            event.prevent_default();
            if let Message::Focus(square) = message {
                dom::focus(&grid, &dom::item(index_of(square)));
            }
            Some(message)
        });
        html! {
            <div
                ref={&self.node}
                role="grid"
                aria-label={tr!(lang, "{size} by {size} chessboard", size)}
                aria-busy={aria(props.pace == Pace::Fast)}
                {onclick}
                {onkeydown}
            >
                for row in 0..size.get() {
                    <div role="row">
                        for col in 0..size.get() {
                            { self.cell(props, size.square(row, col)) }
                        }
                    </div>
                }
            </div>
        }
    }
}

impl Grid {
    fn cell(&self, props: &Props, square: Square) -> Html {
        let picture = &props.picture;
        let shows_count = props.attack_marks() == AttackMarks::Counts && !picture.queens.contains(square);
        let count = shows_count.then(|| picture.queens.attackers(square).count());
        let weight = picture.weights.as_ref().and_then(|weights| weights.on(square));
        let label = describe_square(square, picture, props.labels, props.lang);
        let number = weight.or(count.map(|count| count as u64));
        html! {
            <div
                role="gridcell"
                class={classes!(picture.covers(square).then_some("covered"), (weight.is_none() && count == Some(0)).then_some("safe"))}
                aria-label={label}
                tabindex={if square == self.tab_stop { "0" } else { "-1" }}
                data-index={index_of(square).to_string()}
            >
                { number.map(|number| props.lang.abridged(number)).unwrap_or_default() }
                if let (Some(numbers), Some(printed)) = (&picture.numbers, picture.number_on(square)) {
                    <span class={classes!("number", picture.has_bands_number(square).then_some("hit"), (numbers.is_large && !picture.covers(square)).then_some("large"))}>{ signed(printed) }</span>
                }
            </div>
        }
    }
}

fn index_of(square: Square) -> u64 {
    u16::from_be_bytes([square.row(), square.col()]).into()
}

fn square_at(size: Size, event: &Event) -> Option<Square> {
    let [.., row, col] = dom::index_at(event)?.to_be_bytes();
    Square::new(size, row, col)
}

fn key_message(size: Size, event: &KeyboardEvent) -> Option<Message> {
    if event.alt_key() || event.meta_key() {
        return None;
    }
    let here = square_at(size, event)?;
    let row_or = |row| if event.ctrl_key() { row } else { here.row() };
    let there = match event.key().as_str() {
        " " if dom::was_clicked(event) => return None,
        "Enter" | " " => return Some(Message::Pick(here)),
        "ArrowUp" => here.offset(-1, 0),
        "ArrowDown" => here.offset(1, 0),
        "ArrowLeft" => here.offset(0, -1),
        "ArrowRight" => here.offset(0, 1),
        "Home" => Square::new(size, row_or(0), 0),
        "End" => Square::new(size, row_or(size.last()), size.last()),
        _ => return None,
    };
    Some(Message::Focus(there.unwrap_or(here)))
}
