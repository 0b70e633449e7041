//! The filmstrip: a board for each step.

use super::tiles::Tiles;
use crate::{
    figure::drawing::{AttackMarks, Labels, Picture, parts::Drawing},
    figure::settings::{MOST_TILES, Problem, Settings},
    puzzle::timeline::{Event, Goal, Moment, Timeline},
    words::Lang,
};

#[derive(Clone)]
pub(super) struct Strip(Vec<Moment>);

impl Strip {
    /// `timeline` is at the first step of the range.
    pub(super) fn new(mut timeline: Box<dyn Timeline>, settings: &Settings) -> Result<Self, Problem> {
        let mut moments = Vec::new();
        loop {
            let moment = timeline.moment();
            let step = moment.step;
            if !(settings.brief && moment.is_rejection()) {
                if moments.len() == MOST_TILES {
                    return Err(Problem::LongStrip(step));
                }
                moments.push(moment);
            }
            if step >= settings.span().last() || timeline.is_finished() {
                return Ok(Self(moments));
            }
            timeline.run_to(Goal::Step(step + 1));
        }
    }

    pub(super) fn drawing(&self, now: Option<&Moment>, settings: &Settings, width: i32, lang: Lang) -> Drawing {
        let n = i32::from(settings.size.get());
        let mut tiles = Tiles::new(self.0.len(), n, (n * 16).clamp(88, 288), width);
        let marked = now.and_then(|now| self.0.iter().rposition(|moment| moment.step <= now.step));
        // At this size, dots and rays would hide the move.
        let attacks = if settings.attacks == AttackMarks::Counts { AttackMarks::Counts } else { AttackMarks::None };
        for (index, moment) in self.0.iter().enumerate() {
            let picture =
                Picture { current_line: None, best_moves: None, marks: settings.marks(), ..Picture::of(moment) };
            tiles.add(
                picture.squares(attacks, tiles.side / n),
                caption(moment, settings.labels(), lang),
                marked == Some(index),
            );
        }
        let [first, last] =
            [self.0.first(), self.0.last()].map(|moment| moment.map_or(settings.span().first(), |moment| moment.step));
        let method = settings.method().title(lang).to_lowercase();
        tiles.finish(tr!(lang, "Steps {first} to {last} of {method} on the {n}×{n} board.", first, last, method, n))
    }
}

fn caption(moment: &Moment, labels: Labels, lang: Lang) -> String {
    let caption = match moment.event {
        _ if moment.is_solution => tr!(lang, "Solution {number}", number = moment.stats.solutions),
        Event::Place(square) => tr!(lang, "Place {square}", square = labels.square(square)),
        Event::Shift { to, .. } => tr!(lang, "Move to {square}", square = labels.square(to)),
        Event::Reject(square) | Event::Fail(square) | Event::Refuse { to: square, .. } => {
            tr!(lang, "Reject {square}", square = labels.square(square))
        }
        Event::Remove(square, _) => tr!(lang, "Take back {square}", square = labels.square(square)),
        Event::Scatter => tr!(lang, "Scatter").to_owned(),
        Event::Start | Event::Solution => tr!(lang, "Start").to_owned(),
    };
    caption.trim_end().to_owned()
}
