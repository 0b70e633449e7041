//! Animates SVG in few bytes. A shape's distinct states lie side by side, and are moved into the image in turn.
//! The first frame is what shows when nothing animates.

/// How long a queen takes to slide to her next square.
pub(super) const SLIDE_MS: u32 = 120;

/// Collects the keyframes of one image.
pub(super) struct Animator {
    /// For each frame: when it starts, and when a slide into it ends, as keyframe selectors.
    times: Vec<[String; 2]>,
    total_ms: u64,
    /// Shapes that move alike share an entry.
    keyframes: Vec<String>,
}

impl Animator {
    pub(super) fn new(durations_ms: &[u32]) -> Self {
        let total_ms: u64 = durations_ms.iter().copied().map(u64::from).sum();
        let percent = |ms: u64| {
            let hundredths = ms * 10_000 / total_ms.max(1);
            let percent = format!("{}.{:02}", hundredths / 100, hundredths % 100);
            format!("{}%", percent.trim_end_matches('0').trim_end_matches('.'))
        };
        let mut elapsed_ms = 0;
        let times = |&duration_ms: &u32| {
            let start = elapsed_ms;
            elapsed_ms += u64::from(duration_ms);
            [start, start + u64::from(SLIDE_MS.min(duration_ms / 2))].map(percent)
        };
        Self { times: durations_ms.iter().map(times).collect(), total_ms, keyframes: Vec::new() }
    }

    /// Each distinct state with how far to the right it must lie, and the attribute that brings them in.
    pub(super) fn states<T: Copy + PartialEq>(&mut self, frames: &[Option<T>], pitch: i32) -> (Vec<(i32, T)>, String) {
        let states = self.distinct(frames, false);
        let placed = || (0..).map(|nth| nth * pitch).zip(&states);
        let rules = placed().map(|(x, (_, times))| format!("{times}{{translate:-{x}px}}")).collect();
        let motion =
            if states.len() > 1 { format!(r#" style="animation-name:k{}""#, self.name(rules)) } else { String::new() };
        (placed().filter_map(|(x, (state, _))| Some((x, (*state)?))).collect(), motion)
    }

    /// The attribute that slides a part through these offsets. While it is away, it waits where it will next be.
    pub(super) fn slide(&mut self, frames: &[Option<(i32, i32)>]) -> String {
        let mut next = frames.iter().rev().flatten().next().copied().unwrap_or_default();
        let mut offsets = Vec::from_iter(frames.iter().rev().map(|offset| {
            next = offset.unwrap_or(next);
            next
        }));
        offsets.reverse();
        let states = self.distinct(&offsets, true);
        let rules = states.iter().map(|((x, y), times)| format!("{times}{{translate:{x}px {y}px}}")).collect();
        if states.len() > 1 {
            format!(r#" style="animation-name:k{};animation-timing-function:ease-out""#, self.name(rules))
        } else {
            String::new()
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

    /// Each distinct state, with the keyframe selectors at which it holds. One that `slides` is left as late as it can be.
    fn distinct<T: Copy + PartialEq>(&self, frames: &[T], slides: bool) -> Vec<(T, String)> {
        let mut states: Vec<(T, String)> = Vec::new();
        let mut hold = |state: T, time: &str| match states.iter_mut().find(|(known, _)| *known == state) {
            Some((_, times)) => *times += &format!(",{time}"),
            None => states.push((state, time.to_owned())),
        };
        hold(frames[0], "0%");
        for (pair, [start, slid]) in frames.windows(2).zip(&self.times[1..]).filter(|(pair, _)| pair[0] != pair[1]) {
            if slides {
                hold(pair[0], start);
            }
            hold(pair[1], if slides { slid } else { start });
        }
        hold(frames[frames.len() - 1], "to");
        states
    }

    fn name(&mut self, rules: String) -> usize {
        self.keyframes.iter().position(|known| *known == rules).unwrap_or_else(|| {
            self.keyframes.push(rules);
            self.keyframes.len() - 1
        })
    }
}
