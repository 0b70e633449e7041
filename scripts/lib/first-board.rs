//! Prints the empty board that index.html shows until the app is there.

use std::io::{self, Write};

#[path = "../../src/figure/drawing/squares.rs"]
mod squares;

fn main() -> io::Result<()> {
    let (view_box, dark) = (squares::view_box(8), squares::dark(8));
    write!(io::stdout(), r#"<svg viewBox="{view_box}"><path fill-rule="evenodd" d="{dark}" /></svg>"#)
}
