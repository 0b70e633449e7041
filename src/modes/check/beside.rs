//! Someone's search, played beside a right one.

use crate::{
    check::Replay,
    figure::drawing::Picture,
    figure::narration::{Sentence, Tone},
    figure::player::{Control, Player, Reached},
    figure::settings::{Panel, Panels, Settings, Speed},
    puzzle::board::{Order, Placement, Square},
    puzzle::timeline::{Event, Goal, Path, Timeline},
    words::Lang,
};

pub(crate) struct Beside {
    pub(crate) theirs: Player,
    /// It stands where it has the most of their queens, and no other.
    pub(crate) right: Option<Player>,
}

fn with_panels<const N: usize>(speed: Speed, panels: [Panel; N]) -> Settings {
    Settings { speed: speed.or_default(), panels: Panels::from_iter(panels), ..Settings::default() }
}

impl Beside {
    /// It opens at `step`, with its whole tree known.
    pub(super) fn new(timeline: impl Timeline + 'static, right: Option<&Replay>, step: u64, speed: Speed) -> Self {
        let mut theirs = Player::new(Box::new(timeline), &with_panels(speed, [Panel::Map, Panel::Tree]));
        theirs.control(Control::Go(Goal::Step(step)));
        theirs.restore(Reached { furthest: u64::MAX, in_view: 0..0, left_at: None });
        let right = right.map(|right| Player::new(Box::new(right.recording()), &with_panels(speed, [Panel::Map])));
        Self { theirs, right }
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.theirs.follow(&with_panels(speed, [Panel::Map, Panel::Tree]));
    }

    pub(super) fn has_work(&self) -> bool {
        let has_work =
            |right: &Player| right.has_work() || right.moment().path.turns() != turns_in(right, &self.theirs);
        self.theirs.has_work() || self.right.as_ref().is_some_and(has_work)
    }

    pub(super) fn work(&mut self) {
        self.theirs.work();
        let Some(right) = &mut self.right else { return };
        let turns = turns_in(right, &self.theirs);
        if right.destination().is_none() && right.moment().path.turns() != turns {
            right.jump(Goal::At(Path::new(&turns, 0)));
        }
        right.work();
    }

    pub(super) fn picture(&self) -> Picture {
        self.theirs.pace().simplify(Picture::of(self.theirs.moment()))
    }

    /// What their step does, with squares counted from `base`. `None` at the start.
    pub(super) fn sentence(&self, base: u8, lang: Lang) -> Option<Sentence> {
        let moment = self.theirs.moment();
        let bold = |square: Square| format!("*{}*", square.numbered(base));
        let (tone, heading, text) = match (moment.event, moment.source_line) {
            (Event::Remove(square, _), _) => {
                let text = tr!(lang, "Your program takes back the queen on {square}.", square = bold(square));
                (Tone::Plain, tr!(lang, "Take back"), text)
            }
            (Event::Reject(square), Some(line)) => {
                let (attacker, square) = (moment.queens().attackers(square).next().map(bold), bold(square));
                let text = match attacker {
                    Some(other) => {
                        tr!(
                            lang,
                            "Line {line}: your program tries {square}, which {other} attacks.",
                            line,
                            square,
                            other
                        )
                    }
                    None => tr!(lang, "Line {line}: your program tries {square}, and passes over it.", line, square),
                };
                (Tone::Plain, tr!(lang, "Try"), text)
            }
            (Event::Place(square), Some(line)) => {
                let (attacker, square) = (moment.queens().attackers(square).next(), bold(square));
                if let Some(other) = attacker.map(bold) {
                    let text = tr!(
                        lang,
                        "Line {line}: your program puts a queen on {square}, which {other} attacks.",
                        line,
                        square,
                        other
                    );
                    (Tone::Bad, tr!(lang, "Attacked"), text)
                } else if moment.is_solution {
                    let text = tr!(lang, "Line {line}: your program puts the last queen on {square}.", line, square);
                    (Tone::Solved, tr!(lang, "Solution"), text)
                } else {
                    let text = tr!(lang, "Line {line}: your program puts a queen on {square}.", line, square);
                    (Tone::Good, tr!(lang, "Place"), text)
                }
            }
            _ => return None,
        };
        Some(Sentence::new(tone, heading, text))
    }
}

/// The way through a right search to as many of their queens as it places too.
fn turns_in(right: &Player, theirs: &Player) -> Vec<u8> {
    let mut turns = Vec::new();
    while let Some(branch) = right.timeline().branch(&turns)
        && let Some(turn) = branch.tries.iter().position(|tried| theirs.moment().placed.contains(&tried.square))
    {
        turns.push(turn as u8);
    }
    turns
}

/// A queen on an attacked square, or a safe square that is passed over.
pub(super) fn fault_picture(above: Placement, square: Square, is_placed: bool, order: Order) -> Picture {
    let position = |queens| Picture { order, ..Picture::of_position(queens, Placement::empty(above.size())) };
    if is_placed {
        Picture { shows_attacks: false, ..position(above.with(square)) }
    } else {
        Picture { pointed: Some(square), current_line: Some(order.locate(square).0), ..position(above) }
    }
}

/// One board of an answer.
pub(super) fn board_picture(queens: Placement) -> Picture {
    // Shading shows where an unfinished board could go on. Anywhere else it hides the clashes.
    let picture = Picture::of_position(queens, Placement::empty(queens.size()));
    let is_unfinished = picture.threats.is_empty() && !picture.solved && !queens.is_empty();
    Picture { shows_attacks: is_unfinished, solved: false, ..picture }
}
