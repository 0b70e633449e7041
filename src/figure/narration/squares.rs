use crate::{
    figure::drawing::{Counted, Labels, Picture},
    puzzle::board::{Placement, Square},
    words::Lang,
};

/// The alt text of a board that is only a picture.
pub(crate) fn describe_board(queens: &Placement, labels: Labels, lang: Lang) -> String {
    let n = queens.size();
    if queens.is_empty() {
        return tr!(lang, "An empty {n}×{n} chessboard.", n);
    }
    let names = Vec::from_iter(queens.queens().map(|queen| labels.or_chess().square(queen)));
    tr!(lang, "A chessboard of {n}×{n} squares, with queens on {queens}.", n, queens = lang.listed(&names))
}

/// What a screen reader says of a square: "b4, queen" or "c3, attacked by b4".
pub(crate) fn describe_square(square: Square, picture: &Picture, labels: Labels, lang: Lang) -> String {
    let Picture { queens, pins, weights, .. } = picture;
    let attackers = Vec::from_iter(queens.attackers(square).map(|queen| queen.to_string()));
    let weight = weights.as_ref().and_then(|weights| {
        let count = weights.on(square)?;
        Some(match weights.counted {
            Counted::Solutions => plural!(lang, count, "{count} solution", "{count} solutions"),
            Counted::Attackers => plural!(lang, count, "{count} attacker", "{count} attackers"),
        })
    });
    let has_queen = queens.contains(square);
    let facts = [
        Some(square.to_string()),
        has_queen.then(|| tr!(lang, "queen").to_owned()),
        pins.contains(square).then(|| tr!(lang, "pinned").to_owned()),
        (!has_queen && attackers.is_empty()).then(|| tr!(lang, "safe").to_owned()),
        (!attackers.is_empty()).then(|| tr!(lang, "attacked by {attackers}", attackers = lang.listed(&attackers))),
        labels.base().map(|_| tr!(lang, "at {coordinates}", coordinates = labels.square(square))),
        weight,
        picture.best_moves.is_some_and(|best| best.contains(square)).then(|| tr!(lang, "best move").to_owned()),
        picture.numbers.as_ref().map(|numbers| format!("{} {}", numbers.title, numbers.on(square))),
    ];
    lang.with_commas(&Vec::from_iter(facts.into_iter().flatten()))
}
