//! Animates SVG in few bytes. Each layer's distinct states lie side by side on a strip,
//! which slides behind a window. The first state is in the window when nothing animates.

/// Collects the keyframes of all the strips of one image.
pub(super) struct Animator {
    /// When each frame starts, as a keyframe selector.
    starts: Vec<String>,
    total_ms: u64,
    /// Strips that move alike share an entry.
    keyframes: Vec<String>,
}

impl Animator {
    pub(super) fn new(durations_ms: &[u32]) -> Self {
        let total_ms: u64 = durations_ms.iter().copied().map(u64::from).sum();
        let mut elapsed_ms = 0;
        let start = |&duration_ms: &u32| {
            let hundredths = elapsed_ms * 10_000 / total_ms.max(1);
            elapsed_ms += u64::from(duration_ms);
            let percent = format!("{}.{:02}", hundredths / 100, hundredths % 100);
            format!("{}%", percent.trim_end_matches('0').trim_end_matches('.'))
        };
        Self { starts: durations_ms.iter().map(start).collect(), total_ms, keyframes: Vec::new() }
    }

    /// One path that shows each frame's path data in turn. All but its `M` commands must be relative.
    pub(super) fn path(&mut self, class: &str, frames: &[String], pitch: usize) -> String {
        match self.strip(frames, "M", pitch) {
            (data, _) if data.is_empty() => data,
            (data, motion) => format!(r#"<path class="{class}"{motion} d="{data}"/>"#),
        }
    }

    /// One group that shows each frame's elements in turn. Each must have an `x`.
    pub(super) fn group(&mut self, attributes: &str, frames: &[String], pitch: usize) -> String {
        match self.strip(frames, " x=\"", pitch) {
            (elements, _) if elements.is_empty() => elements,
            (elements, motion) => format!("<g {attributes}{motion}>{elements}</g>"),
        }
    }

    pub(super) fn style_sheet(&self, looping: bool) -> String {
        if self.keyframes.is_empty() {
            return String::new();
        }
        let repeat = if looping { "infinite" } else { "forwards" };
        let timing = format!("[style]{{animation:{}ms step-end {repeat}}}", self.total_ms);
        let named = self.keyframes.iter().enumerate();
        let keyframes: String = named.map(|(index, rules)| format!("@keyframes k{index}{{{rules}}}")).collect();
        format!("@media(prefers-reduced-motion:no-preference){{{timing}}}{keyframes}")
    }

    /// The strip's content, and the attribute that moves it.
    fn strip(&mut self, frames: &[String], before_x: &str, pitch: usize) -> (String, String) {
        // Each distinct state, with the times at which it comes into the window.
        let mut states: Vec<(&String, Vec<&str>)> = Vec::new();
        for (index, frame) in frames.iter().enumerate() {
            let known = states.iter().position(|(state, _)| *state == frame);
            let at = known.unwrap_or(states.len());
            states.resize_with(states.len().max(at + 1), || (frame, Vec::new()));
            if index == 0 || *frame != frames[index - 1] {
                states[at].1.push(&self.starts[index]);
            }
            if index == frames.len() - 1 {
                states[at].1.push("to");
            }
        }
        let placed = || (0..).step_by(pitch).zip(&states);
        let content = placed().map(|(x, (state, _))| shifted(state, before_x, x)).collect();
        if states.len() == 1 {
            return (content, String::new());
        }
        let rules = placed().map(|(x, (_, times))| format!("{}{{translate:-{x}px}}", times.join(","))).collect();
        let index = self.keyframes.iter().position(|known| *known == rules).unwrap_or_else(|| {
            self.keyframes.push(rules);
            self.keyframes.len() - 1
        });
        (content, format!(r#" style="animation-name:k{index}""#))
    }
}

/// Adds `by` to the number after each `marker`.
fn shifted(text: &str, marker: &str, by: usize) -> String {
    let mut pieces = text.split(marker);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        let x: usize = piece[..piece.len() - rest.len()].parse().unwrap_or(0);
        text + &format!("{marker}{}{rest}", x + by)
    })
}
