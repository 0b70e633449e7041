use super::{Counted, Picture, Role, art, marks::Colour};
use crate::{
    puzzle::board::{Attacks, Square},
    words::keyword::keywords,
};

keywords! {
    /// How attacked squares are shown.
    enum AttackMarks {
        /// Rays from the queens, a dot on each attacked square and a ring on each safe one.
        Shade = "shade",
        /// Rays, and the number of attackers printed on each square.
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
    pub(crate) class: String,
    pub(crate) path: String,
}

impl Picture {
    /// The weighted squares in ten bands, from the worst square to the best.
    pub(crate) fn tints(&self) -> Vec<String> {
        let Some(weights) = &self.weights else {
            return Vec::new();
        };
        let weight = |square| weights.on(square);
        let all = || self.queens.size().squares().filter_map(weight);
        let (least, most) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
        let merit = |weight| if weights.counted == Counted::Attackers { most - weight } else { weight - least };
        let band_of = |square| Some((merit(weight(square)?) * 9).div_ceil((most - least).max(1)));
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
        let shows_attacks = marks != AttackMarks::None && self.shows_attacks && !self.solved && !self.queens.is_empty();
        let filled_lines = self.queens.queens().fold(0_u32, |lines, queen| lines | 1 << self.line_of(queen));
        let is_open = |square: Square| shows_attacks && filled_lines >> self.line_of(square) & 1 == 0;
        let has_mark = |square| {
            marks == AttackMarks::Shade
                && is_open(square)
                && !self.covers(square)
                && !self.crossed.contains(&square)
                && self.marks.text.iter().all(|text| text.0 != square.into())
        };
        let cross = match marks {
            AttackMarks::Counts => art::CORNER_CROSS,
            _ => art::CROSS,
        };

        let crosses = stamp(cross, &|square| self.crossed.contains(&square) && !self.covers(square));
        let crosses_class = if self.domains.is_some() { "crosses removed" } else { "crosses" };
        // Lines would run through a table's numbers.
        let threats = if self.best_moves.is_some() { &[][..] } else { &self.threats };
        let threats = threats.iter().map(|&(from, to)| art::line(from, to, self.covers(to)));

        let is_dark = |square: Square| (square.col() + size.get() - square.row()) % 2 == 1;
        // On small squares, thin marks would vanish.
        let is_bold = |class| {
            size.get() > art::LARGEST_ROOMY
                && (class == crosses_class || matches!(class, "threats" | "dead-row" | "rings" | "placed"))
        };
        [
            ("hatching", stamp(art::HATCH, &|square| self.is_hatched && is_dark(square))),
            ("highlights", self.marks.highlights(Colour::Yellow, size)),
            ("red-stripes", self.marks.highlights(Colour::Red, size)),
            ("blue-stripes", self.marks.highlights(Colour::Blue, size)),
            ("green-stripes", self.marks.highlights(Colour::Green, size)),
            ("purple-stripes", self.marks.highlights(Colour::Purple, size)),
            ("current-row", art::area(size, &|square| self.current_line.is_some_and(|line| line.contains(square)))),
            ("band", self.band.map(art::band).unwrap_or_default()),
            ("rays", self.rays(&is_open)),
            ("dots", stamp(art::DOT, &|square| has_mark(square) && attacks.on(square) > 0)),
            ("rings", stamp(art::RING, &|square| has_mark(square) && attacks.on(square) == 0)),
            ("dead-row", self.dead_line.map(|line| art::line_frame(size, line)).unwrap_or_default()),
            ("placed", stamp(art::FRAME, &|square| is_subject(square, Role::Standing))),
            ("winners", stamp(art::FRAME, &|square| self.solved && self.queens.contains(square))),
            ("best-moves", stamp(art::FRAME, &|square| self.best_moves.is_some_and(|best| best.contains(square)))),
            (crosses_class, crosses),
            ("pointed", art::stamp(art::FRAME, &mut self.pointed.into_iter())),
            ("threats", threats.collect()),
            ("own-rays", self.marks.ray_lines(size)),
            ("arrows", self.marks.arrow_lines(size)),
            ("pins", art::stamp(art::PIN, &mut self.pins.queens())),
        ]
        .into_iter()
        .map(|(class, path)| Layer { class: format!("{class}{}", if is_bold(class) { " bold" } else { "" }), path })
        .collect()
    }

    /// From each queen, across the other lines, as far as the last open square.
    fn rays(&self, is_open: &dyn Fn(Square) -> bool) -> String {
        let ray = |queen: Square, (down, right)| {
            let squares = std::iter::successors(Some(queen), |square| square.offset(down, right));
            Some(art::ray(queen, squares.filter(|&square| is_open(square)).last()?))
        };
        self.queens
            .queens()
            .flat_map(|queen| art::DIRECTIONS.map(|direction| ray(queen, direction)))
            .flatten()
            .collect()
    }
}
