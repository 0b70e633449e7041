//! Random actions in every mode: nothing panics, and the link always leads back to the same board.

use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{
    board::Symmetry,
    methods::Method,
    search::Goal,
    settings::{Chapter, Keyword, Panel, Speed},
    testing::{seeded, size},
};

fn action(model: &Model, (kind, number): (u8, u16)) -> Action {
    let board = model.activity().scene().queens.size();
    let [high, low] = number.to_be_bytes();
    match kind {
        0 => Action::Play,
        1 => Action::Pause,
        2..5 => Action::Forward,
        5 => Action::Back,
        6 => Action::Restart,
        7 => Action::NextSolution,
        8 => Action::PreviousSolution,
        9 => Action::Go(Goal::Step(low.into())),
        10 => Action::Go(Goal::Solution((low % 4).into())),
        11 => Action::OpenChapter(Chapter::WORDS[usize::from(low % 6)].1),
        12 => Action::SetSpeed(Speed::STOPS[usize::from(low % 11)]),
        13 => Action::SetBrief(low % 2 == 0),
        14 => Action::SetPractice(low % 2 == 0),
        15 => Action::Resize(size(1 + low % 7)),
        16 => Action::Check,
        17 => Action::Hint,
        18 => Action::NauckPuzzle,
        19 => Action::NewPuzzle {
            seed: number.into(),
        },
        20 => Action::Switch(Mode::WORDS[usize::from(low % 6)].1),
        21 => Action::SetUnique(low % 2 == 0),
        22 => Action::SetHeat(low % 2 == 0),
        23 => Action::SetMethod(
            Method::WORDS
                .get(usize::from(low % 5))
                .map(|&(_, method)| method),
        ),
        24 => Action::SetSeed(number.into()),
        25 => Action::Paste(
            ["1 3 0 2", "Q.\n.Q", "b4 b3", "?", ""][usize::from(low % 5)]
                .to_owned()
                .into(),
        ),
        26 => Action::ShowSolutions(low.into()..u64::from(low) + 9),
        27 => Action::OpenExhibit((low % 3).into()),
        28 => Action::SetDownloading(low % 2 == 0),
        29 => Action::SetLook(Look {
            panels: model
                .look
                .panels
                .toggled(Panel::WORDS[usize::from(low % 6)].1),
            ..model.look
        }),
        30 => Action::StopListing,
        31 => Action::ShowImage(Symmetry::ALL[usize::from(low % 8)]),
        _ => Action::ClickSquare(board.square(high % board.get(), low % board.get())),
    }
}

fn first_request(model: &Model) -> Option<Request> {
    match model.mode {
        Mode::Play => model.shown::<Game>().request(),
        Mode::Solutions => model.shown::<Browse>().requests().into_iter().next(),
        Mode::Check => model.shown::<Review>().request(),
        _ => None,
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_actions_leave_a_state_with_a_link(
        query in "n=[1-7](&mode=(walkthrough|play|solutions|compare|check))?(&from=[0-9])?(&to=[1-9][0-9])?(&loop)?(&panels=tree)?",
        actions in vec((0..37_u8, any::<u16>()), 60),
    ) {
        let mut model = open(&query);
        for choice in actions {
            model.apply(action(&model, choice));
            model.tick(f64::from(choice.1 % 2) * 5000.0);
            settle(&mut model);
            if let Some(request) = first_request(&model) {
                model.apply(answer(request));
                settle(&mut model);
            }
            let link = model.settings().to_query(Host::Page);
            let linked = open(&link);
            prop_assert!(!told(&model).is_empty());
            // Pasted text is kept out of links on purpose.
            if model.mode != Mode::Check {
                prop_assert_eq!(linked.activity().scene().queens, model.activity().scene().queens, "{}", link);
            }
            prop_assert_eq!(linked.settings(), model.settings());
        }
    }
}
