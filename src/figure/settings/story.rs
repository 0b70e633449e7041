//! An author's own scenes and listing. Each is one setting, so it travels wherever the others do.

use std::{borrow::Cow, fmt, ops::RangeInclusive, rc::Rc};

use super::{
    Mode, ValueError,
    limits::{LONGEST_STORY, MOST_SCENES},
};
use crate::{
    puzzle::timeline::Event,
    words::keyword::{Keyword, keywords},
};

/// One board, and what is said of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scene {
    /// A query string, to lay over the figure's own settings. With an `answer` in it, the scene is a question.
    pub(crate) settings: Cow<'static, str>,
    pub(crate) words: Cow<'static, str>,
    /// For a wrong answer.
    pub(crate) hint: Cow<'static, str>,
}

/// It is written with a scene on each line: its settings, a bar, and its words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Story {
    pub(crate) scenes: Rc<[Scene]>,
    /// The figure's own, which its scenes are in unless they name another. It is written as `mode`.
    pub(crate) mode: Option<Mode>,
}

impl Story {
    pub(crate) fn is_empty(&self) -> bool {
        self.scenes.is_empty()
    }

    pub(super) fn parse(text: &str) -> Result<Self, ValueError> {
        if text.len() > LONGEST_STORY || text.lines().count() > MOST_SCENES {
            return Err(ValueError::LongStory);
        }
        let scenes = text.lines().filter(|line| !line.trim().is_empty()).map(Scene::parse).collect();
        Ok(Self { scenes, mode: None })
    }
}

/// On one line, with nothing that XML cannot hold.
fn one_line(text: &str) -> String {
    let is_gap = |c: char| c == ' ' || c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty())).join(" ")
}

impl Scene {
    pub(crate) fn new(pairs: impl IntoIterator<Item = (String, String)>, words: &str, hint: &str) -> Self {
        let settings = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        Self { settings: settings.into(), words: one_line(words).into(), hint: one_line(hint).into() }
    }

    fn parse(line: &str) -> Self {
        let (settings, words) = line.split_once('|').unwrap_or(("", line));
        let pairs = form_urlencoded::parse(settings.trim().as_bytes()).into_owned();
        let (hints, pairs): (Vec<_>, Vec<_>) = pairs.partition(|(name, _)| name == "hint");
        Self::new(pairs, words, hints.last().map_or("", |(_, hint)| hint))
    }

    /// Its settings and its hint, as they are written.
    pub(crate) fn pairs(&self) -> Vec<(String, String)> {
        let mut pairs = Vec::from_iter(form_urlencoded::parse(self.settings.as_bytes()).into_owned());
        if !self.hint.is_empty() {
            pairs.push(("hint".to_owned(), self.hint.to_string()));
        }
        pairs
    }
}

impl fmt::Display for Story {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, scene) in self.scenes.iter().enumerate() {
            let settings = form_urlencoded::Serializer::new(String::new()).extend_pairs(scene.pairs()).finish();
            write!(f, "{}{settings}|{}", if index > 0 { "\n" } else { "" }, scene.words)?;
        }
        Ok(())
    }
}

keywords! {
    /// The kinds of step for which a listing names its lines.
    enum StepKind {
        Reject = "reject",
        Place = "place",
        Remove = "remove",
        Solution = "solution",
    }
}

impl StepKind {
    pub(crate) fn of(event: Event) -> Option<Self> {
        match event {
            Event::Reject(_) => Some(Self::Reject),
            Event::Place(_) => Some(Self::Place),
            Event::Remove(..) => Some(Self::Remove),
            Event::Solution => Some(Self::Solution),
            _ => None,
        }
    }
}

/// A program in any language. It is written as its lines for each kind of step, a bar, and its text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OwnListing {
    pub(crate) code: Rc<str>,
    /// In order. Lines count from 1.
    marked: Vec<(usize, StepKind)>,
}

impl OwnListing {
    pub(crate) fn is_empty(&self) -> bool {
        self.code.is_empty()
    }

    pub(super) fn parse(text: &str) -> Result<Self, ValueError> {
        if text.len() > LONGEST_STORY {
            return Err(ValueError::LongStory);
        }
        let (marks, code) = text.split_once('|').unwrap_or(("", text));
        let mut listing = Self::default().with_code(code);
        let last = listing.code.lines().count();
        for (name, lines) in form_urlencoded::parse(marks.as_bytes()) {
            let kind = StepKind::from_word(&name)
                .ok_or_else(|| ValueError::NotOneOf(name.to_string(), StepKind::all().map(StepKind::word).collect()))?;
            // An editor may have turned the hyphen into a dash, or put spaces around it.
            let joined = Vec::from_iter(lines.split(['-', '–']).map(str::trim)).join("-");
            for range in joined.split([' ', ',', ';']).filter(|range| !range.is_empty()) {
                let range = line_range(range, last).ok_or_else(|| ValueError::NotLines(range.to_owned(), last))?;
                listing.marked.extend(range.map(|line| (line, kind)));
                listing.tidy();
            }
        }
        Ok(listing)
    }

    /// The marks move with their lines. Blank lines at either end do not count.
    pub(crate) fn with_code(mut self, code: &str) -> Self {
        let plain = |line: &str| line.trim_end().replace(|c: char| c.is_control() && c != '\t', " ");
        let lines = code.trim_end().lines().skip_while(|line| line.trim().is_empty());
        let lines = Vec::from_iter(lines.map(plain));
        let old = Vec::from_iter(self.code.lines());
        let same_at_end = old.iter().rev().zip(lines.iter().rev()).take_while(|(old, new)| old == new).count();
        self.marked.retain_mut(|(line, _)| {
            if *line + same_at_end <= old.len() || old.is_empty() {
                return *line + same_at_end <= lines.len();
            }
            *line = *line + lines.len() - old.len();
            true
        });
        Self { code: lines.join("\n").into(), ..self }
    }

    pub(crate) fn toggle(&mut self, line: usize, kind: StepKind) {
        match self.marked.iter().position(|&mark| mark == (line, kind)) {
            Some(at) => drop(self.marked.remove(at)),
            None => self.marked.push((line, kind)),
        }
        self.tidy();
    }

    fn tidy(&mut self) {
        self.marked.sort_unstable_by_key(|&(line, kind)| (line, kind as u8));
        self.marked.dedup();
    }

    pub(crate) fn lines_of(&self, kind: Option<StepKind>) -> Vec<usize> {
        self.marked.iter().filter(|&&(_, other)| Some(other) == kind).map(|&(line, _)| line).collect()
    }

    /// Each kind that has lines, with those written as in "3 7-8".
    pub(crate) fn pairs(&self) -> Vec<(&'static str, String)> {
        let range = |run: &[usize]| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        };
        let ranges = |kind| Vec::from_iter(self.lines_of(Some(kind)).chunk_by(|a, b| a + 1 == *b).map(range)).join(" ");
        StepKind::all().map(|kind| (kind.word(), ranges(kind))).filter(|(_, ranges)| !ranges.is_empty()).collect()
    }
}

fn line_range(text: &str, last_line: usize) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last) = (first.parse().ok()?, last.parse().ok()?);
    if 1 <= first && first <= last && last <= last_line { Some(first..=last) } else { None }
}

impl fmt::Display for OwnListing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return Ok(());
        }
        write!(
            f,
            "{}|{}",
            form_urlencoded::Serializer::new(String::new()).extend_pairs(self.pairs()).finish(),
            self.code
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_story_reads_back_as_it_is_written() {
        let story = Story::parse("step=4&hint=a%7Cb&highlight=red:4 |  One | <two>\r\n\nOnly words").unwrap();
        assert_eq!((&*story.scenes[0].words, &*story.scenes[0].hint), ("One | <two>", "a|b"));
        assert_eq!((&*story.scenes[1].settings, &*story.scenes[1].words), ("", "Only words"));
        assert_eq!(Story::parse(&story.to_string()), Ok(story));
    }

    #[test]
    fn a_listing_takes_its_lines_as_people_write_them() {
        let listing = OwnListing::parse("PLACE=3 – 4, 1&remove=4|\n  a | b\r\n\nc\nd\n\n").unwrap();
        assert_eq!(listing.to_string(), "place=1+3-4&remove=4|  a | b\n\nc\nd");
        assert_eq!(OwnListing::parse("place=2-3|a\nb"), Err(ValueError::NotLines("2-3".to_owned(), 2)));
    }
}
