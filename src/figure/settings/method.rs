//! The method that the settings choose, and what can be shown of it.

use super::{Panel, Panels, Problem, Settings, View};
use crate::puzzle::{
    board::{Order, Placement},
    methods::{Method, Runner, Setup},
};

impl Settings {
    /// A gallery is of the solutions, whoever finds them.
    pub(crate) fn method(&self) -> Method {
        match self.method {
            Some(method) if self.view != View::Gallery => method,
            _ => Method::Backtracking,
        }
    }

    pub(crate) fn runner(&self) -> Runner {
        Runner::of(self.method(), self.pick)
    }

    /// Only a method that searches has pins.
    pub(crate) fn setup(&self) -> (Setup, Option<Problem>) {
        let (method, &Self { order, pick, seed, start, sideways, .. }) = (self.method(), self);
        let (pins, problem) = if method.is_exhaustive() { self.pins() } else { (Placement::empty(self.size), None) };
        (Setup { method, pins, order, pick, seed, start, sideways }, problem)
    }

    /// A start turns with the order, so that it keeps one queen in each line.
    pub(crate) fn set_order(&mut self, order: Order) {
        if order != self.order {
            self.start = Order::Columns.transposed(&self.start);
        }
        self.order = order;
    }

    /// A method that repairs has a plot for a map.
    pub(crate) fn method_has(&self, panel: Panel) -> bool {
        let method = self.method();
        match panel {
            Panel::Controls | Panel::Narration | Panel::Stats => true,
            Panel::Map => method != Method::BruteForce,
            Panel::Solutions => method.is_exhaustive(),
            Panel::Tree => method.has_tree(),
            Panel::Code => method.has_tree() || !self.listing.is_empty(),
            Panel::Sets => method == Method::Backtracking,
        }
    }

    pub(crate) fn panels_of_method(&self) -> Panels {
        self.panels.iter().filter(|&panel| self.method_has(panel)).collect()
    }
}
