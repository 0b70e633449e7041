//! Random actions in every mode: nothing panics, and the link always leads back to the same board.

use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{
    search::Goal,
    settings::{Chapter, Keyword, Speed},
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
        20 => Action::Switch(Mode::WORDS[usize::from(low % 3)].1),
        _ => Action::ClickSquare(board.square(high % board.get(), low % board.get())),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_actions_leave_a_state_with_a_link(
        query in "n=[1-7](&mode=(walkthrough|play))?(&from=[0-9])?(&to=[1-9][0-9])?(&loop)?(&panels=tree)?",
        actions in vec((0..26_u8, any::<u16>()), 60),
    ) {
        let mut model = open(&query);
        for choice in actions {
            model.apply(action(&model, choice));
            model.tick(f64::from(choice.1 % 2) * 5000.0);
            settle(&mut model);
            let link = model.settings().to_query(Host::Page);
            let linked = open(&link);
            prop_assert!(!told(&model).is_empty());
            prop_assert_eq!(linked.activity().scene().queens, model.activity().scene().queens, "{}", link);
            prop_assert_eq!(linked.settings(), model.settings());
        }
    }
}
