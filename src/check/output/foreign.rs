//! Recognises what people paste in place of a program's output: its source, or a file that is no text.

use super::{line::lines, undecided::Undecided};

const CODE_STARTS: &str =
    "#include using import package def fn func function class public static void int bool let const for if while";

/// Why the text is no output at all. `first_board` is the line of a board that was read, perhaps by chance.
pub(super) fn refuse(text: &str, first_board: Option<u32>) -> Result<(), Undecided> {
    let is_binary = |&character: &char| character == '\u{fffd}' || character.is_control() && !character.is_whitespace();
    if first_board.is_none() && text.chars().take(1000).filter(is_binary).count() > 3 {
        return Err(Undecided::NotText);
    }
    let is_code = |piece: &str| {
        let first_word = piece.split(' ').next().unwrap_or_default();
        first_word == "return"
            || piece.ends_with([';', '{', ':', '>']) && CODE_STARTS.split(' ').any(|start| start == first_word)
    };
    let mut code = lines(text).flat_map(|(number, line)| {
        line.split_inclusive([';', '{']).filter(|piece| is_code(piece.trim())).map(move |_| number)
    });
    // A notebook's cell has its output under its code.
    match (code.next(), code.last()) {
        (Some(line), Some(last)) if first_board.is_none_or(|board| board <= last) => {
            Err(Undecided::SourceCode { line })
        }
        _ => Ok(()),
    }
}
