//! The Code panel in an image: the lines that run, and the variables under them.

use crate::{
    figure::drawing::parts::{Drawing, Part, Shape, rectangle},
    figure::listing::{Cell, strips},
    figure::settings::{Settings, StepKind},
    puzzle::timeline::Moment,
    words::{Lang, width_in_letters},
};

const WIDTH: i32 = 480;
const MARGIN: i32 = 16;
const LINE_HEIGHT: i32 = 18;
/// Of the 13 px monospace font, rounded up.
const LETTER_WIDTH: i32 = 8;
/// The room for a variable's name.
const NAMES: i32 = 64;

pub(super) fn drawing(settings: &Settings, moment: &Moment, lang: Lang) -> Drawing {
    let listing = settings.listing(moment.size());
    let (is_ours, mark) = (settings.listing.is_empty(), listing.current_mark(moment));
    // Each has its text, and whether it is lit.
    let lines: Vec<(String, bool)> = if is_ours {
        listing.running_lines(lang).into_iter().map(|line| (line.code.clone(), line.has(mark))).collect()
    } else {
        let lit = settings.listing.lines_of(StepKind::of(moment.event));
        (1..)
            .zip(settings.listing.code.lines())
            .map(|(number, line)| (line.replace('\t', "    "), lit.contains(&number)))
            .collect()
    };
    let longest = lines.iter().map(|(line, _)| width_in_letters(line)).max().unwrap_or(0);
    let width = if is_ours { WIDTH } else { (longest * LETTER_WIDTH + 20 + 2 * MARGIN).clamp(WIDTH / 2, 2 * WIDTH) };
    let placed = || (0..).map(|nth| 6 + nth * LINE_HEIGHT).zip(&lines);
    let (inner, mut y) = (width - 2 * MARGIN, lines.len() as i32 * LINE_HEIGHT + 12);
    let indented = |(y, (line, _)): (i32, &(String, bool))| {
        let code = line.trim_start();
        (10 + (line.len() - code.len()) as i32 * LETTER_WIDTH, y + 13, code.to_owned())
    };
    let lit = placed().filter(|(_, (_, is_lit))| *is_lit).map(|(y, _)| rectangle(0, y, inner, LINE_HEIGHT)).collect();
    let is_clause = is_ours && matches!(mark, "straight" | "sum" | "difference");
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
    let strips = if is_ours { strips(listing, moment) } else { Vec::new() };
    let longest = strips.iter().map(|strip| strip.cells.len() as i32).fold(listing.size.get().into(), i32::max);
    let cell = ((inner - NAMES) / longest).min(if strips.len() > 4 { 20 } else { 28 });
    for (row, strip) in strips.iter().enumerate() {
        let look = |cell: &Cell| if cell.is_hit { 2 } else { usize::from(cell.is_on) };
        let mut shapes = vec![Shape::texts("label monospace", 13, [(-NAMES, cell / 2 + 4, strip.name.clone())])];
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
    Drawing::new(width, y + MARGIN, parts)
}
