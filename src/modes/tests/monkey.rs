//! Random actions in every mode: nothing panics, the link always leads back to the same board, and a reload loses nothing.

use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{
    figure::drawing::Labels,
    figure::settings::{Chapter, Panel, Speed},
    modes::{check, play, solutions, walkthrough},
    puzzle::board::Symmetry,
    puzzle::methods::Method,
    puzzle::timeline::Goal,
    testing::seeded,
    words::keyword::Keyword,
};

fn action(model: &Model, (kind, number): (u8, u16)) -> Action {
    let board = model.state().picture().queens.size();
    let [high, low] = number.to_be_bytes();
    let (index, is_on) = (usize::from(low), low % 2 == 0);
    let logs = [
        "n = 4\nplace 0 0\nplace 1 2\nplace 2 3",
        "n = 4\ntry 0 0\ntry 1 0\ntry 1 1\ntry 1 2\ntry 2 0\ntry 2 1\ntry 0 1",
    ];
    let text = ["1 3 0 2", "Q.\n.Q", "b4 b3", "?", "", logs[0], logs[1]][index % 7].to_owned().into();
    match kind {
        0 => Control::Play.into(),
        1 => Control::Pause.into(),
        2..5 => Control::Forward.into(),
        5 => Control::Back.into(),
        6 => Control::Restart.into(),
        7 => Control::NextSolution.into(),
        8 => Control::PreviousSolution.into(),
        9 => Control::Go(Goal::Step(low.into())).into(),
        10 => Control::Go(Goal::Solution((low % 4).into())).into(),
        11 => walkthrough::Action::OpenChapter(pick::<Chapter>(index)).into(),
        12 => Action::change(move |settings| settings.speed = Speed::STOPS[index % 11]),
        13 => Action::change(|settings| settings.brief ^= true),
        14 => Action::change(|settings| settings.practice ^= true),
        15 => resize(1 + low % 7),
        16 => play::Action::CountCompletions.into(),
        17 => play::Action::Hint.into(),
        18 => play::Action::NauckPuzzle.into(),
        19 => play::Action::NewPuzzle { seed: number.into() }.into(),
        20 => Action::Switch(pick(index)),
        21 => Action::change(|settings| settings.unique ^= true),
        22 => Action::change(|settings| settings.heat ^= true),
        23 | 38 if model.state().mode() == Mode::Compare => Action::change(move |settings| {
            settings.method = Method::all().nth(index % 7);
            settings.pick = pick(high.into());
            settings.measure = pick(index / 7);
            settings.sideways = (high % 3).into();
        }),
        24 => Action::change(move |settings| settings.seed = number.into()),
        25 => play::Action::Paste(text).into(),
        26 => check::output::Action::Paste(text).into(),
        27 => Control::ShowTiles(low.into()..u64::from(low) + 9).into(),
        28 => check::output::Action::OpenGroup(index % 3).into(),
        29 => solutions::Action::SetDownloading(is_on).into(),
        30 => Action::change(move |settings| settings.panels.toggle(pick::<Panel>(index))),
        31 => solutions::Action::StopListing.into(),
        32 => solutions::Action::ShowMember(pick::<Symmetry>(index)).into(),
        33 => Control::ShowSteps(low.into()..number.into()).into(),
        34 => modes::search::Action::ShowMove.into(),
        35 => Action::change(move |settings| settings.set_order(pick(index))),
        36 => Action::change(move |settings| settings.test = Some(pick(index))),
        37 => Action::change(move |settings| settings.numbers.toggle(pick(index))),
        _ => Control::ClickSquare(board.square(high % board.get(), low % board.get())).into(),
    }
}

fn pick<K: Keyword>(index: usize) -> K {
    K::WORDS[index % K::WORDS.len()].1
}

fn sorted(tabs: impl Iterator<Item = (Mode, Vec<u8>)>) -> Vec<(&'static str, Vec<u8>)> {
    let mut tabs = Vec::from_iter(tabs.map(|(mode, saved)| (mode.word(), saved)));

    tabs.sort();
    tabs
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_actions_leave_a_state_with_a_link(
        query in "n=[1-7](&mode=(walkthrough|play|solutions|compare|check))?(&method=(forward-checking|hill-climbing|annealing|brute-force)){0,1}(&from=[0-9])?(&to=[1-9][0-9])?(&loop)?(&panels=tree)?(&view=(board|board|board|tree|map|strip|gallery))?",
        actions in vec((0..43_u8, any::<u16>()), 60),
    ) {
        let mut model = open(&query);
        for choice in actions {
            model.act(action(&model, choice));
            model.tick(f64::from(choice.1 % 2) * 5000.0);
            settle(&mut model);
            if let Some(request) = model.state().requests().into_iter().next() {
                model.worker_replied(&answer(request));
                settle(&mut model);
            }
            let link = model.query();
            let linked = open(&link);
            prop_assert!(!told(&model).is_empty());
            if let Some(player) = model.state().player() {
                let (_, nodes) = player.tree().in_room((400, 300), Labels::Chess, Lang::ENGLISH);
                let on_board = nodes.iter().filter(|node| node.description.contains("on the board")).count();
                prop_assert!(on_board <= player.moment().placed.len(), "{}", link);
            }
            // Pasted text is kept out of links on purpose.
            if model.state().mode() != Mode::Check {
                prop_assert_eq!(linked.state().picture().queens, model.state().picture().queens, "{}", link);
            }
            prop_assert_eq!(linked.link(), model.link());
            prop_assert_eq!(sorted(model.reloaded().save()), sorted(model.save()));
        }
    }

    #[test]
    fn saved_state_that_is_damaged_does_no_harm(
        mode in 0..6_usize,
        actions in vec((0..40_u8, any::<u16>()), 10),
        damage in vec(any::<(usize, u8)>(), 1..4),
    ) {
        let mut model = after("n=5", &[Action::Switch(pick(mode))]);
        for &choice in &actions {
            model.act(action(&model, choice));
        }
        let (mode, mut saved) = model.save().next().unwrap();
        for (at, byte) in damage {
            let at = at % saved.len();
            saved[at] = byte;
        }
        let mut restored = Model::new(Host::Page, false);
        restored.restore(mode, &saved);
        restored.open(model.link(), Vec::new());
        prop_assert_eq!(restored.link(), model.link());
        for choice in actions {
            restored.act(action(&restored, choice));
            restored.work();
            prop_assert!(!told(&restored).is_empty());
        }
    }
}
