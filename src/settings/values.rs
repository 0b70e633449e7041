//! Readers for the values that can be typed as well as linked. Each gives its reason for refusing.

use crate::{
    board::{MOST_QUEENS, Placement, Size, excerpt},
    search::Search,
};

/// The largest whole number that JavaScript holds exactly.
pub(super) const LAST_STEP: u64 = (1 << 53) - 1;

pub(crate) fn read_size(text: &str) -> Result<Size, String> {
    text.parse::<Size>().map_err(|error| error.to_string())
}

/// Queens that may attack each other.
pub(crate) fn read_queens(size: Size, text: &str) -> Result<Placement, String> {
    let queens = Placement::parse(size, text).map_err(|error| error.to_string())?;
    match queens.len() {
        count if count > MOST_QUEENS => Err(format!(
            "{count} queens are more than the {MOST_QUEENS} that a board takes"
        )),
        _ => Ok(queens),
    }
}

/// Queens that may not.
pub(crate) fn read_pins(size: Size, text: &str) -> Result<Placement, String> {
    let pins = read_queens(size, text)?;
    Search::with_pins(&pins).map_err(|error| error.to_string())?;
    Ok(pins)
}

pub(crate) fn read_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| {
        format!(
            "{} is not a seed: use a whole number from 0, of up to 19 digits",
            excerpt(text.trim())
        )
    })
}

/// Takes thousands set apart, as in 1,000,000 or 1 000 000. Anything else, such as "1,5", could mean two things.
pub(crate) fn read_solution_number(text: &str) -> Result<u64, String> {
    let groups = || {
        text.trim()
            .split(|c: char| matches!(c, ',' | '.' | '_') || c.is_whitespace())
    };
    let digits: String = groups().collect();
    let is_in_thousands = groups().skip(1).all(|group| group.len() == 3);
    let number = digits
        .parse()
        .ok()
        .filter(|number| is_in_thousands && (1..=LAST_STEP).contains(number));
    number.ok_or_else(|| {
        format!(
            "{} is not a solution’s number: use one whole number from 1",
            excerpt(text.trim())
        )
    })
}

pub(super) fn read_number(text: &str, least: u64, most: u64) -> Result<u64, String> {
    let number = text
        .parse()
        .ok()
        .filter(|number| (least..=most).contains(number));
    let most = if most == LAST_STEP {
        "the last step".to_owned()
    } else {
        most.to_string()
    };
    number.ok_or_else(|| {
        format!(
            "{} is not a whole number from {least} to {most}",
            excerpt(text)
        )
    })
}
