//! One step of someone's log, as a picture and a sentence.

use crate::{
    check::{Event, Fault, FaultKind, Report},
    figure::drawing::{Picture, Role},
    figure::narration::{Sentence, Tone},
    figure::player::ShownLog,
    puzzle::board::{Order, Placement, Square},
    words::Lang,
};

fn position(queens: Placement, order: Order) -> Picture {
    Picture { order, ..Picture::of_position(queens, Placement::empty(queens.size())) }
}

pub(super) fn fault_picture(fault: &Fault, order: Order) -> Picture {
    let (above, square) = (fault.above(), fault.square());
    match fault.kind {
        FaultKind::Attacked => Picture { shows_attacks: false, ..position(above.with(square), order) },
        _ => Picture { pointed: Some(square), current_line: Some(order.locate(square).0), ..position(above, order) },
    }
}

pub(super) fn picture(shown: &ShownLog) -> Picture {
    let replay = &shown.log.replay;
    if let Some(fault) = shown.fault() {
        return fault_picture(fault, replay.order());
    }
    let picture = position(replay.board(replay.newest(shown.step())), replay.order());
    let picture = Picture { shows_attacks: picture.threats.is_empty() && !picture.solved, ..picture };
    shown.pace().simplify(match shown.event() {
        Event::Remove(index) => picture.about(replay.square(index), Role::Lifted),
        _ => picture,
    })
}

pub(super) fn sentence(shown: &ShownLog, report: &Report, lang: Lang) -> Sentence {
    let (replay, base) = (&shown.log.replay, shown.log.base);
    let bold = |square: Square| format!("*{}*", square.numbered(base));
    let named = |index| (replay.line(index), bold(replay.square(index)));
    match shown.event() {
        _ if shown.fault().is_some() => Sentence::verbatim(Tone::Bad, tr!(lang, "First fault"), report.headline(lang)),
        _ if shown.is_at_end() && shown.log.fault.is_none() => super::sentences::of_report(report, lang),
        Event::Start => Sentence::new(
            Tone::Plain,
            tr!(lang, "Your search"),
            tr!(lang, "This is your program’s own search, read from its log."),
        ),
        Event::Remove(index) => {
            let (_, square) = named(index);
            Sentence::new(
                Tone::Plain,
                tr!(lang, "Take back"),
                tr!(lang, "Your program takes back the queen on {square}.", square),
            )
        }
        Event::Place(index) => {
            let ((line, square), queens) = (named(index), replay.board(index));
            match queens.attackers(replay.square(index)).next().map(bold) {
                Some(other) => Sentence::new(
                    Tone::Bad,
                    tr!(lang, "Attacked"),
                    tr!(
                        lang,
                        "Line {line}: your program puts a queen on {square}, which {other} attacks.",
                        line,
                        square,
                        other
                    ),
                ),
                None if replay.is_solution(index) => Sentence::new(
                    Tone::Solved,
                    tr!(lang, "Solution"),
                    tr!(lang, "Line {line}: your program puts the last queen on {square}.", line, square),
                ),
                None => Sentence::new(
                    Tone::Good,
                    tr!(lang, "Place"),
                    tr!(lang, "Line {line}: your program puts a queen on {square}.", line, square),
                ),
            }
        }
    }
}
