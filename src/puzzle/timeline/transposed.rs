//! Turns what a source in row order shows into column order.

use super::{Branch, Choice, Domain, Event, Moment};
use crate::puzzle::board::{Line, Order, Square};

fn turn(square: &mut Square) {
    *square = Order::Columns.turned(*square);
}

fn turn_line(line: &mut Line) {
    line.order = Order::Columns;
}

fn turn_domains(domains: &mut [Domain]) {
    for domain in domains {
        turn_line(&mut domain.line);
    }
}

impl Moment {
    pub(crate) fn transposed(mut self) -> Self {
        self.order = Order::Columns;
        self.pins = Order::Columns.transposed(&self.pins);
        self.placed.iter_mut().chain(&mut self.ruled_out).for_each(turn);
        self.current_line.iter_mut().chain(&mut self.dead_line).for_each(turn_line);
        turn_domains(self.domains.as_deref_mut().unwrap_or_default());
        match &mut self.event {
            Event::Start | Event::Solution | Event::Scatter => {}
            Event::Reject(square) | Event::Place(square) | Event::Fail(square) => turn(square),
            Event::Remove(square, below) => {
                turn(square);
                below.iter_mut().for_each(turn_line);
            }
            Event::Shift { from, to } | Event::Refuse { from, to } => {
                turn(from);
                turn(to);
            }
        }
        if let Some(repair) = &mut self.repair
            && let Choice::Steepest { best, .. } = &mut repair.choice
        {
            *best = Order::Columns.transposed(best);
        }
        self
    }
}

impl Branch {
    pub(crate) fn transposed(mut self) -> Self {
        self.queens = Order::Columns.transposed(&self.queens);
        for tried in &mut self.tries {
            turn(&mut tried.square);
        }
        turn_domains(&mut self.domains);
        self
    }
}
