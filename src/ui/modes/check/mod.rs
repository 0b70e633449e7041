mod source;

use yew::prelude::*;

use self::source::Source;
use super::{Parts, Screen, stage};
use crate::{
    check::{Exhibit, Group, Report},
    model::{Action, Activity, Review, Stage},
    notation::Orientation,
    settings::Host,
    ui::{
        Dispatch, Model,
        gallery::Gallery,
        paste::PasteCatcher,
        pool::Pool,
        widgets::{choice, progress, sender, switch, text_button},
    },
    words::grouped,
};

impl Screen for Review {
    fn view(&self, model: &Model, dispatch: &Dispatch) -> Html {
        let finding = self
            .shown_exhibit()
            .and_then(|exhibit| exhibit.boards.get(self.index))
            .map(|(.., finding)| finding.clone());
        let parts = Parts {
            heading: html! { <Source text={self.text.clone()} {dispatch} /> },
            footnote: match self.stage {
                Stage::Checking {
                    thousandths: done @ 1..,
                } => html! {
                    <div class="measuring">{ progress(Some(done)) }{ text_button("Stop", "quiet", Some(Action::Pause), dispatch) }</div>
                },
                Stage::Stopped => {
                    text_button("Check it again", "quiet", Some(Action::Play), dispatch)
                }
                _ => Html::default(),
            },
            controls: html! {
                <div class="remarks">
                    for pattern in self.report.iter().flat_map(|report| &report.patterns) {
                        <p class="pattern">{ pattern }</p>
                    }
                    if !self.text.is_empty() { { reading(self, dispatch) } }
                </div>
            },
            aside: html! { <p class="finding" aria-live="polite">{ finding.unwrap_or_default() }</p> },
            below: html! {
                <>
                    if let (Some(report), Some(exhibit)) = (&self.report, self.shown_exhibit()) {
                        { exhibits(self, report, exhibit, dispatch) }
                    }
                    if model.host == Host::Page { <PasteCatcher {dispatch} /> }
                    <Pool requests={Vec::from_iter(self.request())} {dispatch} />
                </>
            },
            ..Parts::default()
        };
        stage(model, parts, dispatch)
    }
}

/// How the text was read, and the switches that change that.
fn reading(review: &Review, dispatch: &Dispatch) -> Html {
    let (now, report) = (review.orientation, review.report.as_ref());
    let bases = [("Auto", None), ("0", Some(0)), ("1", Some(1))].map(|(name, base)| {
        (
            name,
            base == now.base,
            Action::Orient(Orientation { base, ..now }),
        )
    });
    html! {
        <>
            if let Some(report) = report {
                <p class={if report.has_left_out { "pattern" } else { "note" }}>{ &report.reading }</p>
            }
            <div class="toolbar">
                if report.is_none_or(|report| report.base.is_some()) { { choice("Count from", bases.into(), dispatch) } }
                { switch("Swap rows and columns", now.transpose, Action::Orient(Orientation { transpose: !now.transpose, ..now }), dispatch) }
                { switch("Bottom row first", now.flip, Action::Orient(Orientation { flip: !now.flip, ..now }), dispatch) }
            </div>
        </>
    }
}

fn exhibits(review: &Review, report: &Report, shown: &Exhibit, dispatch: &Dispatch) -> Html {
    let (count, in_view) = (shown.boards.len() as u64, review.in_view.clone());
    let boards = (0..)
        .zip(&shown.boards)
        .filter(|(index, _)| in_view.contains(index));
    html! {
        <section class="solutions">
            <div class="toolbar" role="group" aria-label="Boards">
                for (index, exhibit) in report.exhibits.iter().enumerate() {
                    <button class="tab" aria-current={(index == review.exhibit).then_some("true")} onclick={sender(dispatch, Some(Action::OpenExhibit(index)))}>
                        { title(exhibit.group) }{ " " }<b>{ grouped(exhibit.count) }</b>
                    </button>
                }
                if count < shown.count { <span class="note">{ format!("The first {} are drawn.", grouped(count)) }</span> }
            </div>
            <div>
                <Gallery
                    key={review.exhibit}
                    size={review.scene().queens.size()}
                    noun={if shown.group == Group::Missing { "Missing solution" } else { "Board" }}
                    {count}
                    numbers={shown.boards.iter().map(|(number, ..)| *number).collect::<std::rc::Rc<_>>()}
                    boards={boards.map(|(index, (_, queens, _))| (index, queens.unpacked())).collect::<Vec<_>>()}
                    in_view={review.in_view.clone()}
                    current={review.index as u64 + 1}
                    while_empty=""
                    {dispatch}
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
