//! Draws frames as SVG, with the artwork and the style rules of the page's own board.

use super::{Frames, animation::Animator, caption, escaped, frames::Frame};
use crate::{
    board::{Attacks, Size},
    drawing::{
        AttackMarks, Labels, Layer, Picture, Role, art,
        paint::{self, Paint, Theme},
    },
    narration::{Sentence, Tone},
};

const WIDTH: usize = 480;
/// The board's squares lie `MARGIN` from the top and `GUTTER` from the left.
const BOARD: usize = 432;
const MARGIN: usize = 16;
const GUTTER: usize = 32;
const LINE_HEIGHT: usize = 24;

/// What an image has besides the board's own shapes.
#[rustfmt::skip]
const PAINTS: &[Paint] = &[
    Paint("backdrop", Some(paint::PAGE), None, ""),
    Paint("light-squares", Some(paint::LIGHT_SQUARE), None, ""),
    Paint("card", Some(paint::SURFACE), None, ""),
    Paint("axes", Some(paint::MUTED), None, "text-anchor:middle"),
    Paint("counts", Some(paint::TEXT), None, "text-anchor:middle"),
    Paint("heading", Some(paint::MUTED), None, "font-size:12px;font-weight:bold;letter-spacing:.7px"),
    Paint("good", Some(paint::ACCENT), None, ""),
    Paint("bad", Some(paint::CLASH), None, ""),
    Paint("caption", Some(paint::TEXT), None, "font-size:17px"),
];

/// The rules for the classes that `markup` uses.
fn style_sheet(theme: Theme, markup: &str) -> String {
    let is_used = |class: &str| markup.contains(&format!("{class}\"")) || markup.contains(&format!("\"{class} "));
    let paints = Vec::from_iter(paint::BOARD.iter().chain(PAINTS).filter(|paint| is_used(paint.0)));
    let dense = if is_used("dense") { paint::DENSE_BOARD_RULES } else { "" };
    format!("text{{font-family:system-ui,Helvetica,Arial,sans-serif}}{}{dense}", paint::image_rules(&paints, theme))
}

impl Frames {
    pub(crate) fn svg(&self) -> String {
        self.render(&self.frames, self.size())
    }

    /// One frame by itself, at the size of the whole.
    pub(crate) fn frame_svg(&self, index: usize, size: (usize, usize)) -> String {
        self.render(&self.frames[index..=index], size)
    }

    /// The image's width and height, in pixels.
    pub(crate) fn size(&self) -> (usize, usize) {
        let lines = self.frames.iter().map(|frame| caption::lines(&frame.sentence).len());
        match lines.max().filter(|_| self.captions) {
            Some(lines) => (WIDTH, WIDTH + 40 + lines * LINE_HEIGHT + MARGIN),
            None => (WIDTH, WIDTH),
        }
    }

    fn render(&self, frames: &[Frame], (width, height): (usize, usize)) -> String {
        let durations: Vec<_> = frames.iter().map(|frame| frame.duration_ms).collect();
        let mut animator = Animator::new(&durations);
        let mut body = format!(r#"<rect class="backdrop" width="{width}" height="{height}"/>"#);
        // The walkthrough ends on a larger board than it starts on.
        let mut sizes: Vec<_> = frames.iter().map(|frame| frame.picture.queens.size()).collect();
        sizes.dedup();
        for size in sizes {
            body += &self.board(frames, size, &mut animator);
        }
        if self.captions {
            body += &captions(frames, height, &mut animator);
        }
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\"><title>{}</title><style>{}{}</style>\
             <defs><path id=\"q\" d=\"{}\"/></defs><svg>{body}</svg></svg>\n",
            escaped(&title(frames)),
            style_sheet(self.settings.theme, &body),
            animator.style_sheet(self.settings.looping),
            art::QUEEN,
        )
    }

    /// The board of this size. It is empty in the frames that have another.
    fn board(&self, frames: &[Frame], size: Size, animator: &mut Animator) -> String {
        let each = |draw: &dyn Fn(&Picture) -> String| -> Vec<String> {
            let pictures = frames.iter().map(|frame| &frame.picture);
            pictures.map(|picture| if picture.queens.size() == size { draw(picture) } else { String::new() }).collect()
        };
        let (side, marks) = (usize::from(size.get()) * art::UNIT as usize, self.settings.attacks);
        let mut drawn = animator.path("light-squares", &each(&|_| art::whole_board(size)), side);
        drawn += &animator.path("dark-squares", &each(&|_| art::dark_squares(size)), side);
        let layers: Vec<_> = frames.iter().map(|frame| frame.picture.layers(marks)).collect();
        for (index, layer) in layers[0].iter().enumerate() {
            let path = |(frame, layers): (&Frame, &Vec<Layer>)| match frame.picture.queens.size() == size {
                true => layers[index].path.clone(),
                false => String::new(),
            };
            let paths: Vec<_> = frames.iter().zip(&layers).map(path).collect();
            drawn += &animator.path(layer.class, &paths, side);
        }
        if marks == AttackMarks::Counts {
            drawn += &animator.group(r#"class="counts" font-size="36""#, &each(&counts), side);
        }
        for role in [Role::Standing, Role::Pinned, Role::Clashing, Role::Rejected, Role::Lifted] {
            let class = format!(r#"class="{}""#, role.class());
            drawn += &animator.group(&class, &each(&|picture| queens(picture, role)), side);
        }
        let font = (BOARD * 62 / 100 / usize::from(size.get())).min(14);
        let labels = each(&|_| axes(size, self.settings.labels(), font));
        format!(
            r#"<svg{} x="{GUTTER}" y="{MARGIN}" width="{BOARD}" height="{BOARD}" viewBox="{}">{drawn}</svg>{}"#,
            if size.get() > art::LARGEST_ROOMY { r#" class="dense""# } else { "" },
            art::view_box(size),
            animator.group(&format!(r#"class="axes" font-size="{font}""#), &labels, WIDTH),
        )
    }
}

fn queens(picture: &Picture, role: Role) -> String {
    let pieces = picture.pieces().into_iter().filter(|piece| piece.role == role);
    let corners = pieces.map(|piece| art::corner(piece.square));
    corners.map(|(x, y)| format!(r##"<use href="#q" x="{x}" y="{y}"/>"##)).collect()
}

fn counts(picture: &Picture) -> String {
    let attacks = Attacks::of(&picture.queens);
    let count = |square| {
        let (x, y) = art::corner(square);
        text(x as usize + 50, y as usize + 63, &attacks.on(square).to_string())
    };
    picture.queens.size().squares().filter(|&square| !picture.covers(square)).map(count).collect()
}

fn axes(size: Size, labels: Labels, font: usize) -> String {
    let label = |index: u8| {
        let middle = (2 * usize::from(index) + 1) * BOARD / (2 * usize::from(size.get()));
        text(GUTTER - 13, MARGIN + middle + font / 3, &labels.row(size, index))
            + &text(GUTTER + middle, MARGIN + BOARD + 18, &labels.column(size, index))
    };
    (0..size.get()).map(label).collect()
}

fn captions(frames: &[Frame], height: usize, animator: &mut Animator) -> String {
    let each = |write: &dyn Fn(&Sentence) -> String| -> Vec<String> {
        frames.iter().map(|frame| write(&frame.sentence)).collect()
    };
    let heading = |sentence: &Sentence| {
        let class = match sentence.tone {
            Tone::Solved => Tone::Good.class(),
            tone => tone.class(),
        };
        format!(r#"<text class="{class}" x="{MARGIN}" y="24">{}</text>"#, sentence.heading.to_uppercase())
    };
    let lines = |sentence: &Sentence| {
        let lines = (48..).step_by(LINE_HEIGHT).zip(caption::lines(sentence));
        lines.map(|(y, line)| text(MARGIN, y, &line)).collect()
    };
    format!(
        r#"<svg x="{MARGIN}" y="{WIDTH}" width="{}" height="{}"><rect class="card" width="100%" height="100%" rx="9"/>{}{}</svg>"#,
        WIDTH - 2 * MARGIN,
        height - WIDTH - MARGIN,
        animator.group(r#"class="heading""#, &each(&heading), WIDTH),
        animator.group(r#"class="caption""#, &each(&lines), WIDTH),
    )
}

fn text(x: usize, y: usize, markup: &str) -> String {
    format!(r#"<text x="{x}" y="{y}">{markup}</text>"#)
}

fn title(frames: &[Frame]) -> String {
    let (queens, n) = (frames[0].picture.queens, frames[0].picture.queens.size());
    match frames.len() {
        1 if queens.is_empty() => format!("An empty {n}×{n} chessboard"),
        1 => format!("A {n}×{n} chessboard with queens on {queens}"),
        _ => format!("Backtracking on a {n}×{n} chessboard"),
    }
}
