//! Lays a tree out across: subtrees as close as they can be, and each parent over the middle of its children.

/// For each level of a subtree, from its root down: its leftmost and rightmost node.
type Outline = Vec<(i32, i32)>;

/// The middle of each node, with the leftmost at 0. Neighbours are at least `gap` apart.
/// The root comes first, and a parent before its children.
pub(crate) fn across(parents: &[Option<usize>], gap: i32) -> Vec<i32> {
    let mut xs = vec![0; parents.len()];
    let mut outlines = vec![Outline::new(); parents.len()];
    for node in (0..parents.len()).rev() {
        let children = Vec::from_iter((node + 1..parents.len()).filter(|&child| parents[child] == Some(node)));
        let mut joined = Outline::new();
        for &child in &children {
            let outline = std::mem::take(&mut outlines[child]);
            xs[child] = joined.iter().zip(&outline).map(|(left, right)| left.1 + gap - right.0).max().unwrap_or(0);
            for (level, (left, right)) in outline.into_iter().enumerate() {
                match joined.get_mut(level) {
                    Some(ends) => ends.1 = right + xs[child],
                    None => joined.push((left + xs[child], right + xs[child])),
                }
            }
        }
        // From here, a child's place is counted from its parent's.
        let middle = children.last().map_or(0, |&last| xs[last] / 2);
        for &child in &children {
            xs[child] -= middle;
        }
        outlines[node] =
            [(0, 0)].into_iter().chain(joined.iter().map(|(left, right)| (left - middle, right - middle))).collect();
    }
    let leftmost = outlines.first().and_then(|root| root.iter().map(|ends| ends.0).min()).unwrap_or(0);
    for (node, parent) in parents.iter().enumerate() {
        xs[node] += parent.map_or(-leftmost, |parent| xs[parent]);
    }
    xs
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::{
        Search,
        puzzle::timeline::nodes,
        testing::{pins, seeded},
    };

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn nodes_of_a_level_keep_their_order_and_never_overlap(pins in pins()) {
            let search = Search::with_pins(&pins).unwrap();
            let nodes = nodes(&search, false, &mut |node| node.depth < 3);
            let parent = |index: usize| nodes[..index].iter().rposition(|node| node.depth < nodes[index].depth);
            let xs = super::across(&Vec::from_iter((0..nodes.len()).map(parent)), 10);
            prop_assert_eq!(xs.iter().min(), Some(&0));
            for depth in 0..4 {
                let level = nodes.iter().zip(&xs).filter(|(node, _)| node.depth == depth);
                prop_assert!(level.map(|(_, x)| x).is_sorted_by(|left, right| **left + 10 <= **right));
            }
        }
    }
}
