use crate::{
    figure::drawing::{Counted, Labels, Picture},
    puzzle::board::Square,
    words::{listed, with_commas},
};

/// What a screen reader says of a square: "b4, queen" or "c3, attacked by b4".
pub(crate) fn describe_square(square: Square, picture: &Picture, labels: Labels) -> String {
    let Picture { queens, pins, weights, .. } = picture;
    let attackers = Vec::from_iter(queens.attackers(square).map(|queen| queen.to_string()));
    let weight = weights.as_ref().and_then(|weights| {
        let count = weights.on(square)?;
        Some(match weights.counted {
            Counted::Solutions => plural!(count, "{count} solution", "{count} solutions"),
            Counted::Attackers => plural!(count, "{count} attacker", "{count} attackers"),
        })
    });
    let has_queen = queens.contains(square);
    let facts = [
        Some(square.to_string()),
        has_queen.then(|| tr!("queen").to_owned()),
        pins.contains(square).then(|| tr!("pinned").to_owned()),
        (!has_queen && attackers.is_empty()).then(|| tr!("safe").to_owned()),
        (!attackers.is_empty()).then(|| tr!("attacked by {attackers}", attackers = listed(&attackers))),
        labels.base().map(|_| tr!("at {coordinates}", coordinates = labels.square(square))),
        weight,
        picture.numbers.as_ref().map(|numbers| format!("{} {}", numbers.title, numbers.on(square))),
    ];
    with_commas(&Vec::from_iter(facts.into_iter().flatten()))
}
