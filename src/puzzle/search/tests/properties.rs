use proptest::{collection::vec, prelude::*, sample::Index};

use super::reference;
use crate::{
    Attacks, Order, Placement, Search, Step,
    testing::{pins, seeded, size},
};

/// The search after 0 steps, 1 step and so on to the end.
fn every_moment(pins: &Placement) -> Vec<Search> {
    let mut search = Search::with_pins(pins).unwrap();
    let mut moments = vec![search.clone()];
    while search.step().is_some() {
        moments.push(search.clone());
    }
    moments
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn agrees_with_the_naive_search_at_every_step(pins in pins()) {
        let mut search = Search::with_pins(&pins).unwrap();
        for (index, moment) in reference::trace(&pins).into_iter().enumerate() {
            prop_assert_eq!(search.step(), Some(moment.step));
            prop_assert_eq!(search.position(), index as u64 + 1);
            prop_assert_eq!(search.queens(), moment.queens);
            prop_assert_eq!(search.stats(), moment.stats);
            prop_assert!(Attacks::of(&search.queens()).rows().eq(&moment.counts));
        }
        prop_assert_eq!(search.step(), None);
    }

    #[test]
    fn column_order_is_the_naive_search_transposed(pins in pins(), stop: Index) {
        let turned = |queens: &Placement| queens.image(crate::puzzle::board::Symmetry::Transpose);
        let trace = reference::trace(&turned(&pins));
        let mut search = Search::in_order(&pins, Order::Columns).unwrap();
        for moment in &trace {
            search.step();
            prop_assert_eq!((search.queens(), search.stats()), (turned(&moment.queens), moment.stats));
        }
        let stop = stop.index(trace.len());
        search.seek(stop as u64 + 1);
        prop_assert_eq!(search.queens(), turned(&trace[stop].queens));
    }

    #[test]
    fn back_undoes_step(pins in pins()) {
        let moments = every_moment(&pins);
        for pair in moments.windows(2) {
            let (mut before, mut after) = (pair[0].clone(), pair[1].clone());
            prop_assert_eq!(after.back(), before.step());
            prop_assert_eq!(&after, &pair[0]);
        }
        prop_assert_eq!(moments[0].clone().back(), None);
    }

    #[test]
    fn seek_equals_that_many_steps(pins in pins(), stops in vec(any::<Index>(), 12)) {
        let moments = every_moment(&pins);
        let mut search = moments[0].clone();
        for stop in stops {
            let position = stop.index(moments.len());
            search.seek(position as u64);
            prop_assert_eq!(&search, &moments[position]);
        }
        search.seek(u64::MAX);
        prop_assert_eq!(Some(&search), moments.last());
    }

    #[test]
    fn seek_equals_steps_where_subtrees_are_too_big_to_count(
        n in 13..=32_u8,
        forth in 0..200_000_u64,
        back in 0..100_000_u64,
    ) {
        let (mut stepped, mut sought) = (Search::new(size(n)), Search::new(size(n)));
        (0..forth).for_each(|_| stepped.advance());
        sought.seek(forth);
        prop_assert_eq!(&sought, &stepped);
        (0..back).for_each(|_| stepped.retreat());
        sought.seek(forth.saturating_sub(back));
        prop_assert_eq!(&sought, &stepped);
    }

    #[test]
    fn solutions_are_those_of_the_naive_search(pins in pins()) {
        let expected = reference::trace(&pins).into_iter().filter_map(|moment| match moment.step {
            Step::Solution { queens } => Some(queens),
            _ => None,
        });
        prop_assert!(Search::with_pins(&pins).unwrap().solutions().eq(expected));
    }
}
