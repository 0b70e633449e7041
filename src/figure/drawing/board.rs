//! A picture as a drawing: full size with its labels, or small.

use super::{
    AttackMarks, Labels, Picture, art, domains,
    marks::SquareText,
    numbers::signed,
    parts::{Drawing, Form, Part, Shape, Text},
};
use crate::{
    puzzle::board::{Attacks, Order, Placement, Size, Square},
    words::Lang,
};

/// Left of the squares, and under them.
const GUTTER: i32 = 32;
/// Over the squares, and right of them.
const MARGIN: i32 = 16;
/// In a smaller square, the queen's pearls would blur.
const LEAST_FOR_PEARLS: i32 = 28;

/// The part of a board's drawing that has its squares.
pub(crate) const SQUARES: &str = "squares";

impl Picture {
    /// With its labels. The squares take `side` pixels, or a few less.
    pub(crate) fn drawing(&self, attacks: AttackMarks, labels: Labels, side: i32, lang: Lang) -> Drawing {
        let (size, n) = (self.queens.size(), i32::from(self.queens.size().get()));
        let (cell, font) = (side / n, (side / n * 62 / 100).min(14));
        let (left, top) = (GUTTER + side % n / 2, MARGIN + side % n / 2);
        let label = |index: u8| {
            let middle = i32::from(index) * cell + cell / 2;
            [(-13, middle + font / 3, labels.row(size, index)), (middle, cell * n + 18, labels.column(size, index))]
        };
        let title = self
            .numbers
            .as_ref()
            .map(|numbers| (cell * n / 2, side + 42, tr!(lang, "In each square: {title}", title = numbers.title)));
        let height = MARGIN + side + GUTTER + if title.is_some() { 20 } else { 0 };
        let words = vec![
            Shape::texts("label centred", font, (0..size.get()).flat_map(label)),
            Shape::texts("words centred", 15, title),
        ];
        let mut drawing =
            Drawing::new(GUTTER + side + MARGIN, height, vec![Part::new(format!("labels {n}"), (left, top), words)]);
        drawing.add(&n.to_string(), (left, top), self.squares(attacks, cell));
        if let Some(texts) = self.domain_texts(labels) {
            let spacing = if self.order == Order::Rows { cell } else { cell.min(font * 3 / 2) };
            let set = |(index, (text, class)): (i32, (String, &str))| {
                Shape::texts(class, font, [(0, index * spacing + spacing / 2 + font / 3, text)])
            };
            let sets = Part::new("sets".to_owned(), (0, 0), (0..).zip(texts).map(set).collect());
            let width = domains::widest(size).len() as i32 * font * 6 / 10 + MARGIN;
            drawing.add("domains", (drawing.width, top), Drawing::new(width, 0, vec![sets]));
        }
        drawing
    }

    /// Only the squares and what is on them, each `cell` pixels wide.
    pub(crate) fn squares(&self, attacks: AttackMarks, cell: i32) -> Drawing {
        let size = self.queens.size();
        let mut shapes = chequers(size);
        shapes.extend(self.layers(attacks).into_iter().map(|layer| Shape::path(&layer.class, layer.path)));
        shapes.extend(self.printed_numbers(attacks));
        let mut parts = vec![Part::scaled(SQUARES.to_owned(), (0, 0), cell, shapes)];
        for (id, piece) in self.named_pieces() {
            let at = (i32::from(piece.square.col()) * cell, i32::from(piece.square.row()) * cell);
            parts.push(Part::scaled(
                id,
                at,
                cell,
                vec![Shape { class: piece.role.class().to_owned(), form: Form::Queen }],
            ));
        }
        parts.push(Part::scaled("text".to_owned(), (0, 0), cell, self.authors_text()));
        let side = cell * i32::from(size.get());
        Drawing::new(side, side, parts)
    }

    fn printed_numbers(&self, marks: AttackMarks) -> Vec<Shape> {
        let (squares, attacks) = (|| self.queens.size().squares(), Attacks::of(&self.queens));
        let count_on = |square| {
            let count = match self.weights.as_ref().and_then(|weights| weights.on(square)) {
                _ if self.covers(square) => return None,
                Some(weight) => weight,
                None if marks == AttackMarks::Counts => attacks.on(square).into(),
                None => return None,
            };
            Some(text_on(square, (50, 63), count.to_string()))
        };
        let counts = Shape::texts("words centred", 36, squares().filter_map(count_on));
        let Some(numbers) = &self.numbers else {
            return vec![counts];
        };
        let shape = |(is_large, is_hit)| {
            let (class, font, at) = if is_large { ("words centred", 38, (50, 64)) } else { ("words", 22, (5, 23)) };
            let wanted = squares().filter(|&square| {
                (numbers.is_large && !self.covers(square), self.has_bands_number(square)) == (is_large, is_hit)
            });
            Shape::texts(
                &format!("{class}{}", if is_hit { " hit-words" } else { "" }),
                font,
                wanted.filter_map(|square| Some(text_on(square, at, signed(self.number_on(square)?)))),
            )
        };
        [counts].into_iter().chain([(true, false), (true, true), (false, false), (false, true)].map(shape)).collect()
    }
}

impl Picture {
    /// In the middle of an empty square, and at the foot of one that has a queen. A long text is set smaller.
    pub(crate) fn authors_text(&self) -> Vec<Shape> {
        let shape = |SquareText(named, text): &SquareText| {
            let square = named.on(self.queens.size())?;
            let font = (150 / text.chars().count().max(1) as i32).min(if self.covers(square) { 26 } else { 42 });
            let y = if self.covers(square) { 96 } else { 50 + font * 36 / 100 };
            Some(Shape::texts("square-text centred", font, [text_on(square, (50, y), text.clone())]))
        };
        self.marks.text.iter().filter_map(shape).collect()
    }
}

fn text_on(square: Square, (right, down): (i32, i32), text: String) -> Text {
    let (x, y) = art::corner(square);
    (x + right, y + down, text)
}

fn chequers(size: Size) -> Vec<Shape> {
    vec![Shape::path("light-squares", art::whole_board(size)), Shape::path("dark-squares", art::dark_squares(size))]
}

/// Queens and crosses on a board of `side` pixels, for a tree or a gallery.
pub(crate) fn small_board(queens: &Placement, pins: &Placement, crossed: &[Square], side: i32) -> Drawing {
    let n = i32::from(queens.size().get());
    let queen = if side / n >= LEAST_FOR_PEARLS { art::PEARLED_QUEEN } else { art::SMALL_QUEEN };
    let outline = |mut squares: &mut dyn Iterator<Item = Square>| art::stamp(queen, &mut squares);
    let mut shapes = chequers(queens.size());
    shapes.extend([
        Shape::path("small-queens", outline(&mut queens.queens().filter(|&queen| !pins.contains(queen)))),
        Shape::path("pins", outline(&mut pins.queens())),
        Shape::path("small-crosses", art::stamp(art::LARGE_CROSS, &mut crossed.iter().copied())),
    ]);
    Drawing::new(side, side, vec![Part { scale: side * 10 / n, ..Part::new("board".to_owned(), (0, 0), shapes) }])
}
