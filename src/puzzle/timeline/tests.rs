//! Holds every source to the trait.

use proptest::{collection::vec, prelude::*, sample::Index};

use super::{checkpoints::MOST_CHECKPOINTS, *};
use crate::{
    Order, Placement, Search,
    puzzle::methods::{Race, Runner, Setup},
    testing::{pins, seeded, size},
};

/// Longer timelines are tested this far.
const MOST_STEPS: u64 = 1500;

fn every_moment(mut timeline: Box<dyn Timeline>) -> Vec<Moment> {
    let mut moments = vec![timeline.moment()];
    while !timeline.is_finished() && timeline.position() < MOST_STEPS {
        timeline.run_to(Goal::Step(timeline.position() + 1));
        moments.push(timeline.moment());
    }
    moments
}

/// A source, and how a failing test names it.
#[derive(Clone, Debug)]
enum Source {
    Search(Placement, Order),
    Method(Runner, Placement, Order, u64),
    Race(u8, u64),
    /// Any events at all: rows in any order, and queens that clash.
    Recording(u8, Vec<(u8, u8, u8)>),
    /// Our own search of this size, with its tries.
    RecordedSearch(u8),
    Ticks(u64),
}

impl Source {
    fn start(&self) -> Box<dyn Timeline> {
        match *self {
            Self::Search(pins, order) => Box::new(Search::in_order(&pins, order).unwrap()),
            Self::Ticks(last) => Box::new(Ticks::new(size(4), last)),
            Self::Method(Runner { method, pick }, pins, order, seed) => {
                Setup { pick, pins, order, seed, sideways: 3, ..Setup::new(method, pins.size()) }.timeline()
            }
            Self::Race(n, seed) => Box::new(Race::new(size(n), seed)),
            Self::Recording(n, ref events) => {
                let event = |(line, &(kind, row, col)): (u32, &(u8, u8, u8))| match kind {
                    0 => (Recorded::Reject(size(n).square(row % n, col % n)), Some(line)),
                    1..=3 => (Recorded::Place(size(n).square(row % n, col % n)), Some(line)),
                    _ => (Recorded::Remove, None),
                };
                Box::new(Recording::new(size(n), Order::Rows, (1..).zip(events).map(event)))
            }
            Self::RecordedSearch(n) => {
                let events =
                    every_moment(Box::new(Search::new(size(n)))).into_iter().filter_map(|moment| match moment.event {
                        Event::Reject(square) => Some((Recorded::Reject(square), None)),
                        Event::Place(square) => Some((Recorded::Place(square), None)),
                        Event::Remove(..) => Some((Recorded::Remove, None)),
                        _ => None,
                    });
                Box::new(Recording::new(size(n), Order::Rows, events))
            }
        }
    }
}

fn methods(runners: &'static [Runner]) -> impl Strategy<Value = Source> {
    (prop::sample::select(runners), pins(), prop::sample::select(vec![Order::Rows, Order::Columns]), any::<u64>())
        .prop_map(|(runner, pins, order, seed)| Source::Method(runner, pins, order, seed))
}

fn sources_with_trees() -> impl Strategy<Value = Source> {
    prop_oneof![
        (pins(), prop::sample::select(vec![Order::Rows, Order::Columns]))
            .prop_map(|(pins, order)| Source::Search(pins, order)),
        (1..=32_u8, vec((0..6_u8, any::<u8>(), any::<u8>()), 0..200))
            .prop_map(|(n, events)| Source::Recording(n, events)),
        methods(&Runner::ALL[1..3]),
        (1..=6_u8).prop_map(Source::RecordedSearch),
    ]
}

fn sources() -> impl Strategy<Value = Source> {
    let races = (1..=9_u8, any::<u64>()).prop_map(|(n, seed)| Source::Race(n, seed));
    prop_oneof![3 => sources_with_trees(), 2 => methods(&Runner::ALL), 1 => races, 1 => (0..2000_u64).prop_map(Source::Ticks)]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn seeking_equals_stepping_and_back_undoes_a_step(source in sources(), trips in vec((0..4, any::<Index>()), 12)) {
        let moments = every_moment(source.start());
        prop_assert!((0..).zip(&moments).all(|(step, moment)| moment.step == step));
        let (mut walker, mut checkpoints) = (source.start(), Checkpoints::new(source.start()));
        for (kind, index) in trips {
            let wanted = index.get(&moments);
            let (goal, first) = match kind {
                0 => (Goal::Step(wanted.step), Some(wanted)),
                1 => (Goal::Move(wanted.stats.moves()), moments.iter().find(|it| it.stats.moves() == wanted.stats.moves())),
                2 => (Goal::Solution(wanted.stats.solutions), moments.iter().find(|it| it.stats.solutions == wanted.stats.solutions)),
                _ => (Goal::At(wanted.path), moments.iter().find(|it| it.path == wanted.path)),
            };
            while !checkpoints.seek(&mut walker, goal.into(), &mut Effort::slice()) {}
            prop_assert_eq!(Some(&walker.moment()), first);
            prop_assert_eq!(walker.is_finished(), walker.moment().is_last());

            // With no checkpoints, it takes its longest leaps.
            let mut leaper = source.start();
            leaper.run_to(goal);
            prop_assert_eq!(Some(&leaper.moment()), first);

            if let Some(before) = walker.position().checked_sub(1) {
                if !walker.undo() {
                    while !checkpoints.seek(&mut walker, Goal::Step(before).into(), &mut Effort::slice()) {}
                }
                prop_assert_eq!(&walker.moment(), &moments[before as usize]);
            }
        }
    }

    #[test]
    fn the_tree_holds_what_the_steps_so_far_have_shown(source in sources_with_trees(), stop in any::<Index>()) {
        let moments = every_moment(source.start());
        prop_assert!(moments.is_sorted_by(|a, b| a.path < b.path));
        let so_far = &moments[..=stop.index(moments.len())];
        let now = &so_far[so_far.len() - 1];
        let mut reached = nodes(&*source.start(), true, &mut |node| node.moment <= now.path);
        reached.retain(|node| node.moment <= now.path);

        let tried = so_far.iter().filter_map(|moment| match moment.event {
            Event::Place(square) => Some((square, moment.queens(), false)),
            Event::Reject(square) => Some((square, moment.queens(), true)),
            _ => None,
        });
        let drawn = reached.iter().filter_map(|node| Some((node.square?, node.queens, node.kind == NodeKind::Rejected)));
        prop_assert!(drawn.eq(tried));
        let settled = |kind| reached.iter().filter(|node| node.kind == kind && node.settled <= now.path).count();
        prop_assert_eq!(settled(NodeKind::Solution) as u64, now.stats.solutions);
        if let Source::Search(..) = source {
            let dead_ends = so_far.iter().filter(|moment| moment.is_rejection() && moment.dead_line.is_some());
            prop_assert_eq!(settled(NodeKind::DeadEnd), dead_ends.count());
        }
        prop_assert_eq!(reached.iter().rfind(|node| node.is_on_board(&now.path)).unwrap().queens, now.queens());
    }
}

#[test]
fn a_recording_knows_the_solutions_under_each_queen() {
    let recording = Source::RecordedSearch(4).start();
    assert_eq!(
        [&[][..], &[0], &[1], &[1, 3, 0, 2]].map(|turns| recording.solutions_under(turns)),
        [2, 0, 1, 1].map(Some)
    );
}

fn surveyed(n: u8) -> Checkpoints {
    let mut checkpoints = Checkpoints::new(Box::new(Search::new(size(n))));
    while checkpoints.needs_survey() {
        checkpoints.survey(&mut Effort::slice());
    }
    checkpoints
}

#[test]
fn a_long_search_is_covered_by_a_bounded_number_of_checkpoints() {
    let checkpoints = surveyed(14);
    assert_eq!(checkpoints.end().unwrap().stats.solutions, 365_596);
    assert!((MOST_CHECKPOINTS / 2..=MOST_CHECKPOINTS).contains(&checkpoints.saved.len()));
}

#[test]
fn a_huge_search_stays_open_ended() {
    assert_eq!(surveyed(15).end(), None);
}
