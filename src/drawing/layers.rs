use super::{Picture, Role, art};
use crate::{
    board::{Attacks, Square},
    keyword::keywords,
};

keywords! {
    /// How attacked squares are shown.
    enum AttackMarks {
        Shade = "shade",
        /// Shaded, with the number of attackers printed on each square.
        Counts = "counts",
        None = "none",
    }
}

impl AttackMarks {
    pub(crate) fn toggle_counts(&mut self) {
        *self = if *self == Self::Counts { Self::Shade } else { Self::Counts };
    }
}

/// All the marks of one kind, as a single path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layer {
    pub(crate) class: &'static str,
    pub(crate) path: String,
}

impl Picture {
    /// The weighted squares in ten bands, from the least weight to the greatest.
    pub(crate) fn tints(&self) -> Vec<String> {
        let Some(weights) = &self.weights else {
            return Vec::new();
        };
        let weight = |square| weights.on(square);
        let all = || self.queens.size().squares().filter_map(weight);
        let (least, most) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
        let band_of = |square| Some(((weight(square)? - least) * 9).div_ceil((most - least).max(1)));
        (0..10).map(|band| art::area(self.queens.size(), &|square| band_of(square) == Some(band))).collect()
    }

    /// What lies between the squares and the queens, bottom layer first.
    /// The list always has the same layers, though some are empty.
    pub(crate) fn layers(&self, marks: AttackMarks) -> Vec<Layer> {
        let size = self.queens.size();
        let attacks = Attacks::of(&self.queens);
        let stamp = |shape, wanted: &dyn Fn(Square) -> bool| {
            art::stamp(shape, &mut size.squares().filter(|&square| wanted(square)))
        };
        let is_subject = |square, role| self.subject.is_some_and(|piece| piece.square == square && piece.role == role);
        let is_shaded = |square| {
            marks != AttackMarks::None
                && self.is_shaded
                && !self.solved
                && attacks.on(square) > 0
                && !self.queens.contains(square)
        };
        let is_dotted = |square| marks == AttackMarks::Shade && is_shaded(square);
        let cross = match marks {
            AttackMarks::Counts => art::CORNER_CROSS,
            _ => art::CROSS,
        };

        let threats = self.threats.iter().map(|&(from, to)| art::line(from, to, self.covers(to)));
        let dead_row = self.dead_row.map(|row| art::row_frame(size, row));
        [
            ("shade", art::area(size, &is_shaded)),
            ("dots", stamp(art::DOT, &is_dotted)),
            ("dead-row", dead_row.unwrap_or_default()),
            ("placed", stamp(art::FRAME, &|square| is_subject(square, Role::Standing))),
            ("struck", stamp(art::FRAME, &|square| is_subject(square, Role::Rejected))),
            ("winners", stamp(art::FRAME, &|square| self.solved && self.queens.contains(square))),
            ("crosses", stamp(cross, &|square| self.crossed.contains(&square) && !self.covers(square))),
            ("pointed", art::stamp(art::FRAME, &mut self.pointed.into_iter())),
            ("threats", threats.collect()),
            ("pins", art::stamp(art::PIN, &mut self.pins.queens())),
        ]
        .into_iter()
        .map(|(class, path)| Layer { class, path })
        .collect()
    }
}
