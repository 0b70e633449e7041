//! The squares of an empty board. It uses nothing else, so that the build can run it for index.html.

pub(crate) const UNIT: i32 = 100;

pub(super) fn view_box(n: u8) -> String {
    let side = i32::from(n) * UNIT;
    format!("0 0 {side} {side}")
}

pub(super) fn all(n: u8) -> String {
    let side = i32::from(n) * UNIT;
    format!("M0 0h{side}v{side}h-{side}z")
}

/// As stripes that cancel where they cross under the even-odd fill rule.
pub(super) fn dark(n: u8) -> String {
    let side = i32::from(n) * UNIT;
    let stripes = (1..i32::from(n)).step_by(2).map(|index| {
        // Rows count up from the bottom, which makes a1 dark, as on a chessboard.
        let (left, top) = (index * UNIT, side - UNIT - index * UNIT);
        format!("M{left} 0h100v{side}h-100zM0 {top}h{side}v100h-{side}z")
    });
    stripes.fold(all(n), |path, more| path + &more)
}
