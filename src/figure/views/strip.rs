//! The filmstrip: a board for each step.

use super::tiles::Tiles;
use crate::{
    figure::drawing::{AttackMarks, Labels, Picture, parts::Drawing},
    figure::settings::{MOST_TILES, Problem, Settings},
    puzzle::search::{Search, Step},
    words::Lang,
};

#[derive(Clone)]
pub(super) struct Strip(Vec<Search>);

impl Strip {
    /// `search` is at the first step of the range.
    pub(super) fn new(mut search: Search, settings: &Settings) -> Result<Self, Problem> {
        let mut moments = Vec::new();
        loop {
            if !(settings.brief && matches!(search.last_step(), Some(Step::Reject { .. }))) {
                if moments.len() == MOST_TILES {
                    return Err(Problem::LongStrip(search.position()));
                }
                moments.push(search.clone());
            }
            if search.position() >= settings.span().last() || search.step().is_none() {
                return Ok(Self(moments));
            }
        }
    }

    pub(super) fn drawing(&self, now: Option<&Search>, settings: &Settings, width: i32, lang: Lang) -> Drawing {
        let n = i32::from(settings.size.get());
        let mut tiles = Tiles::new(self.0.len(), n, (n * 16).clamp(88, 288), width);
        let marked = now.and_then(|now| self.0.iter().rposition(|moment| moment.position() <= now.position()));
        // At this size, dots and rays would hide the move.
        let attacks = if settings.attacks == AttackMarks::Counts { AttackMarks::Counts } else { AttackMarks::None };
        for (index, moment) in self.0.iter().enumerate() {
            let picture = Picture { current_line: None, marks: settings.marks(), ..Picture::of(moment) };
            tiles.add(
                picture.squares(attacks, tiles.side / n),
                caption(moment, settings.labels(), lang),
                marked == Some(index),
            );
        }
        let [first, last] = [self.0.first(), self.0.last()]
            .map(|moment| lang.grouped(moment.map_or(settings.span().first(), Search::position)));
        tiles.finish(tr!(lang, "Steps {first} to {last} of backtracking on the {n}×{n} board.", first, last, n))
    }
}

fn caption(moment: &Search, labels: Labels, lang: Lang) -> String {
    let caption = match moment.last_step() {
        None => tr!(lang, "Start").to_owned(),
        Some(Step::Place { square }) => tr!(lang, "Place {square}", square = labels.square(square)),
        Some(Step::Reject { square, .. }) => tr!(lang, "Reject {square}", square = labels.square(square)),
        Some(Step::Remove { square, .. }) => tr!(lang, "Take back {square}", square = labels.square(square)),
        Some(Step::Solution { .. }) => tr!(lang, "Solution {number}", number = moment.stats().solutions),
    };
    caption.trim_end().to_owned()
}
