//! The figure as the author has typed it, and the ready figures to start from.

use crate::{
    figure::drawing::Labels,
    figure::settings::{Given, Host, Kind, Panel, Problem, Settings},
    modes::{Link, Mode},
    puzzle::board::Size,
    words::keyword::Keyword,
};

/// Enough to find the end of a search up to n = 9.
const QUICK_SLICES: u32 = 8;

/// Each one's name, and its settings. The page's board is kept where it is at most this size.
pub(super) const READY_FIGURES: [(&str, &str, u8); 6] = [
    (msg!("Walkthrough"), "mode=walkthrough", 0),
    (msg!("Tree"), "n=4&view=tree", 5),
    (msg!("Map"), "n=8&view=map", 12),
    (msg!("Filmstrip"), "n=4&view=strip&from=1&to=21&brief", 0),
    (msg!("All solutions"), "n=8&view=gallery", 8),
    (msg!("Diagonals"), "n=5&numbers=sum+difference&locked&panels=none", 0),
];

/// Settings by name. A value is kept as it is typed, even while it is wrong.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Draft(Vec<(String, String)>);

impl Draft {
    /// The page as it stands: still, and with few panels but those that the author has opened.
    pub(super) fn of_moment(page: &Link) -> Self {
        let mut link = page.clone();
        let settings = &mut link.settings;
        let opened = settings.panels.iter().filter(|&panel| !Host::Page.panels().has(panel));
        settings.panels = opened.chain(Host::Embed.panels().iter()).collect();
        (settings.autoplay, settings.speed) = (false, settings.speed.or_default());
        // The page picks its labels by the panels, and a figure does not.
        if settings.panels.has(Panel::Code) {
            settings.labels.get_or_insert(Labels::Index);
        }
        Self::of(&link)
    }

    pub(super) fn ready(index: usize, page: &Link) -> Self {
        let (_, query, largest) = READY_FIGURES[index];
        let mut link = Link::parse(query, Host::Embed).0;
        let Settings { size, queens, order, labels, theme, lang, .. } = page.carried_to(Mode::Search).settings;
        if size.get() <= largest {
            link.settings.resize(size);
            (link.settings.queens, link.settings.order) = (queens, order);
        }
        (link.settings.labels, link.settings.theme, link.settings.lang) = (labels, theme, lang);
        Self::of(&link)
    }

    fn of(link: &Link) -> Self {
        let pairs = link.pairs(Host::Embed).into_iter();
        Self(pairs.map(|(name, value)| (name.to_owned(), value.unwrap_or_else(|| "true".to_owned()))).collect())
    }

    /// Empty for a setting that is left at its default.
    pub(super) fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value)
    }

    pub(super) fn set(&mut self, name: &str, value: String) {
        match name {
            // These keep what they can of the board, and nothing that belongs to the old figure alone.
            "mode" => *self = Self::of(&self.link().0.carried_to(Mode::from_word(&value).unwrap_or(Mode::Search))),
            "view" | "n" | "queens" | "order" | "method" | "unique" => {
                let is_moment = |name: &str| {
                    Settings::TABLE.iter().any(|setting| setting.name == name && setting.kind == Kind::Moment)
                };
                self.0.retain(|(own, _)| !is_moment(own));
            }
            _ => {}
        }
        // A view of a large search starts with a part of it, which fits.
        let is_large = self.link().0.settings.size.get() > 4;
        match (name, value.as_str()) {
            ("view", "tree") if is_large && self.get("depth").is_empty() => self.set("depth", "1".to_owned()),
            ("view", "strip") if is_large && self.get("to").is_empty() && self.get("from").is_empty() => {
                self.set("to", "11".to_owned())
            }
            ("view", _) => {
                self.0.retain(|(own, _)| !["nodes", "depth", "expand", "rejected", "numbered"].contains(&own.as_str()))
            }
            _ => {}
        }
        self.0.retain(|(own, _)| own != name);
        self.0.push((name.to_owned(), value));
    }

    /// Adds a word to a setting, or takes it out if it is there.
    pub(super) fn toggle(&mut self, name: &str, word: &str) {
        let mut words = Vec::from_iter(self.get(name).split_whitespace());
        match words.iter().position(|own| own.eq_ignore_ascii_case(word)) {
            Some(at) => drop(words.remove(at)),
            None => words.push(word),
        }
        self.set(name, words.join(" "));
    }

    /// The figure, the size of its board, and what is wrong with it.
    pub(super) fn figure(&self) -> (Link, Size, Vec<Problem>) {
        let (link, mut problems) = self.link();
        // Whether the range lies within the search shows only by running it, as far as that is quick.
        let mut state = link.mode.open(&link.settings, Host::Embed);
        for _ in 0..QUICK_SLICES {
            if state.has_work() {
                state.work();
            }
        }
        problems.extend(state.take_problems());
        (link, state.picture().queens.size(), problems)
    }

    fn link(&self) -> (Link, Vec<Problem>) {
        let typed = self.0.iter().filter(|(_, value)| !value.trim().is_empty()).cloned();
        let (link, mut problems) = Link::read(&Given(typed.collect()), Settings::on(Host::Embed));
        // The figure opens on the page's step, unless the range leaves that out.
        let is_a_step = self.get("step").trim().parse::<u64>().is_ok();
        problems.retain(|problem| !(is_a_step && matches!(problem, Problem::BadValue { name: "step", .. })));
        (link, problems)
    }
}
