//! The Code panel in an image: the lines that run, and the variables under them.

use crate::{
    figure::drawing::parts::{Drawing, Part, Shape, rectangle},
    figure::listing::{Cell, CodeLine, Listing, strips},
    puzzle::timeline::Moment,
    words::Lang,
};

const WIDTH: i32 = 480;
const MARGIN: i32 = 16;
const LINE_HEIGHT: i32 = 18;
/// Of the 13 px monospace font, rounded up.
const LETTER_WIDTH: i32 = 8;
/// The room for a variable's name.
const NAMES: i32 = 64;

pub(super) fn drawing(listing: Listing, moment: &Moment, lang: Lang) -> Drawing {
    let (lines, mark) = (listing.running_lines(lang), listing.current_mark(moment));
    let placed = || (0..).map(|nth| 6 + nth * LINE_HEIGHT).zip(&lines);
    let (inner, mut y) = (WIDTH - 2 * MARGIN, lines.len() as i32 * LINE_HEIGHT + 12);
    let indented = |(y, line): (i32, &CodeLine)| {
        let code = line.code.trim_start();
        (10 + (line.code.len() - code.len()) as i32 * LETTER_WIDTH, y + 13, code.to_owned())
    };
    let lit = placed().filter(|(_, line)| line.has(mark)).map(|(y, _)| rectangle(0, y, inner, LINE_HEIGHT)).collect();
    let is_clause = matches!(mark, "straight" | "sum" | "difference");
    let mut parts = vec![
        Part::new("card".to_owned(), (MARGIN, MARGIN), vec![Shape::path("card", rectangle(0, 0, inner, y))]),
        Part::new(
            "lit".to_owned(),
            (MARGIN, MARGIN),
            vec![Shape::path(if is_clause { "lit-line hit-cell" } else { "lit-line" }, lit)],
        ),
        Part::new(
            "program".to_owned(),
            (MARGIN, MARGIN),
            vec![Shape::texts("words monospace", 13, placed().map(indented))],
        ),
    ];

    y += MARGIN + 12;
    let strips = strips(listing, moment);
    let longest = strips.iter().map(|strip| strip.cells.len() as i32).fold(listing.size.get().into(), i32::max);
    let cell = ((inner - NAMES) / longest).min(if strips.len() > 4 { 20 } else { 28 });
    for (row, strip) in strips.iter().enumerate() {
        let look = |cell: &Cell| if cell.is_hit { 2 } else { usize::from(cell.is_on) };
        let mut shapes = vec![Shape::texts("label monospace", 13, [(-NAMES, cell / 2 + 4, strip.name.to_owned())])];
        for (nth, (class, text_class)) in
            [("card", "label"), ("on-cell", "names-on-accent"), ("hit-cell", "names-on-accent strong")]
                .into_iter()
                .enumerate()
        {
            let cells = || (0..).map(|at| at * cell).zip(&strip.cells).filter(|(_, cell)| look(cell) == nth);
            shapes.push(Shape::path(class, cells().map(|(x, _)| rectangle(x, 0, cell - 1, cell - 1)).collect()));
            shapes.push(Shape::texts(
                &format!("{text_class} centred"),
                cell / 2,
                cells().map(|(x, one)| (x + cell / 2, cell * 2 / 3, one.text.clone())),
            ));
        }
        parts.push(Part::new(format!("variable {row}"), (MARGIN + NAMES, y), shapes));
        y += cell + if strips.len() > 4 { 0 } else { 6 };
    }
    Drawing::new(WIDTH, y + MARGIN, parts)
}
