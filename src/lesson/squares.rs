use crate::{
    board::{Placement, Square},
    settings::Labels,
    words::listed,
};

/// What a screen reader says of a square: "b4, queen" or "c3, attacked by b4".
pub(crate) fn describe_square(
    square: Square,
    queens: &Placement,
    pins: &Placement,
    labels: Labels,
) -> String {
    let attackers: Vec<_> = queens
        .attackers(square)
        .map(|queen| queen.to_string())
        .collect();
    let mut text = square.to_string();
    if queens.contains(square) {
        text += if pins.contains(square) {
            ", queen, pinned"
        } else {
            ", queen"
        };
    } else if attackers.is_empty() {
        text += ", safe";
    }
    if !attackers.is_empty() {
        text = text + ", attacked by " + &listed(&attackers);
    }
    if labels == Labels::Index {
        text = text + ", at " + &labels.square(square);
    }
    text
}
