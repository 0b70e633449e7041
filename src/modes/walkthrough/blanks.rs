//! Fills the blanks in our own scenes, so that their squares follow the labels and their figures are computed.

use crate::{
    figure::drawing::numbers::signed,
    figure::listing::Clause,
    figure::narration::Narrator,
    figure::settings::Settings,
    puzzle::board::{Line, Order, Placement, Size, Square},
    puzzle::search::Search,
    words::Lang,
};

/// Within braces stands a square, a row by its chess number, a column by its letter, a sum, or a figure to compute.
pub(super) fn filled(text: &str, narrator: Narrator) -> String {
    let piece = |(index, piece): (usize, &str)| if index % 2 == 0 { piece.to_owned() } else { fill(piece, narrator) };
    text.split(['{', '}']).enumerate().map(piece).collect()
}

fn fill(name: &str, narrator: Narrator) -> String {
    let lang = narrator.lang;
    let size = narrator.size;
    let whole_search = || {
        let mut search = Search::new(size);
        search.seek(u64::MAX);
        search.stats()
    };
    match name {
        "h" => narrator.line(Line::column(size.last())),
        "tried" => lang.grouped(whole_search().tried),
        "placed" => lang.grouped(whole_search().placed),
        "solutions" => lang.grouped(whole_search().solutions),
        "boards" => lang.grouped(u64::from(size.get()).pow(size.get().into())),
        "families" => {
            let solutions = Search::new(size).solutions();
            solutions
                .filter(|solution| solution.is_first_of_its_family(&Placement::empty(solution.size())))
                .count()
                .to_string()
        }
        _ => match (name.parse::<u8>(), Square::parse(size, name)) {
            (Ok(rank), _) => narrator.line(Line::row(size.get() - rank)),
            (_, Ok(square)) => narrator.square(square),
            _ => arithmetic(name, size, lang).unwrap_or_else(|| format!("{{{name}}}")),
        },
    }
}

/// Fills a blank such as "sum c3".
fn arithmetic(blank: &str, size: Size, lang: Lang) -> Option<String> {
    let (kind, name) = blank.split_once(' ')?;
    let (square, difference) = (Square::parse(size, name).ok()?, Settings::default().difference());
    let entry = |clause: Clause| signed(clause.entry(square, Order::Rows, difference));
    Some(match kind {
        "sum" => format!("{} + {} = {}", square.row(), square.col(), entry(Clause::Sum)),
        "difference" => format!("{} = {}", difference.arithmetic(square), entry(Clause::Difference)),
        _ => lang.listed(&Clause::ALL.map(entry)),
    })
}
