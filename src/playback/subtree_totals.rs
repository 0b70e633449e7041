//! Looks up how much lay under each folded node of the search tree.

use crate::search::{Branch, Checkpoints, Effort, Fate, Goal, Path, Search, Stats, Tally};

/// The statistics at each node's latest step. What one subtree held is the difference from
/// the node before. As the search moves, only the end of this list changes.
#[derive(Clone, Debug)]
pub(crate) struct SubtreeTotals {
    entries: Vec<(Path, Stats)>,
    fetcher: Search,
}

impl SubtreeTotals {
    pub(crate) fn new(start: &Search) -> Self {
        Self { entries: Vec::new(), fetcher: start.clone() }
    }

    pub(crate) fn covers(&self, tree: &Branch) -> bool {
        self.matching(tree) == tree.nodes.len()
    }

    pub(crate) fn fetch(&mut self, tree: &Branch, checkpoints: &mut Checkpoints, effort: &mut Effort) {
        self.entries.truncate(self.matching(tree));
        for node in &tree.nodes[self.entries.len()..] {
            let goal = Goal::At(node.latest);
            checkpoints.approach(&mut self.fetcher, goal);
            if !checkpoints.walk(&mut self.fetcher, goal, effort) {
                return;
            }
            self.entries.push((node.latest, self.fetcher.stats()));
        }
    }

    /// Writes in the tallies that are known so far.
    pub(crate) fn fill(&self, mut tree: Branch) -> Branch {
        let mut before = Stats::default();
        let known = &self.entries[..self.matching(&tree)];
        for (node, &(_, stats)) in tree.nodes.iter_mut().zip(known) {
            if let Fate::Folded(tally) = &mut node.fate {
                *tally =
                    Some(Tally { placed: stats.placed - before.placed, solutions: stats.solutions - before.solutions });
            }
            before = stats;
        }
        tree
    }

    fn matching(&self, tree: &Branch) -> usize {
        let pairs = tree.nodes.iter().zip(&self.entries);
        pairs.take_while(|(node, (path, _))| node.latest == *path).count()
    }
}
