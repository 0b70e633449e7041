//! Finds the arithmetic in a sentence, so that it can be kept on one line in any language.

const OPERATORS: [&str; 4] = [" = ", " + ", " − ", " × "];

/// The text in pieces, each with whether it is a formula. A formula takes the comma or full stop after it.
pub(crate) fn split_formulas(mut text: &str) -> Vec<(&str, bool)> {
    let is_in_term = |letter: char| letter.is_ascii_alphanumeric() || "−,.".contains(letter);
    let mut pieces = Vec::new();
    while let Some(first) = OPERATORS.iter().filter_map(|operator| text.find(operator)).min() {
        let start = text[..first].trim_end_matches(is_in_term).len();
        let mut rest = &text[first..];
        while let Some(term) = OPERATORS.iter().find_map(|operator| rest.strip_prefix(operator)) {
            rest = term.trim_start_matches(is_in_term);
        }
        rest = rest.trim_start_matches(['，', '。']);
        pieces.extend([(&text[..start], false), (&text[start..text.len() - rest.len()], true)]);
        text = rest;
    }
    pieces.push((text, false));
    pieces
}

#[test]
fn a_formula_is_one_piece() {
    assert_eq!(
        split_formulas("So row − col = 1 − 2 = −1, and 和2 + 1。好"),
        [("So ", false), ("row − col = 1 − 2 = −1,", true), (" and 和", false), ("2 + 1。", true), ("好", false)]
    );
}
