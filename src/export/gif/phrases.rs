//! GIF's compression writes one code for each phrase of pixels that it has met before. This follows
//! its dictionary, so that where a pixel has a choice of index, it takes one that lengthens the phrase.

use super::colours::MOST_COLOURS;

const MOST_CODES: usize = 4096;

pub(super) struct Phrases {
    /// For each phrase and each next index, the longer phrase, or 0.
    longer: Vec<[u16; MOST_COLOURS]>,
    /// One for each index, and the two control codes.
    first_codes: usize,
    current: Option<usize>,
}

impl Phrases {
    pub(super) fn new(colours: usize) -> Self {
        let first_codes = colours.next_power_of_two().max(4) + 2;
        Self {
            longer: vec![[0; _]; first_codes],
            first_codes,
            current: None,
        }
    }

    /// Picks the next pixel's index from `choices`, which has the best first.
    pub(super) fn choose(&mut self, choices: &[u8]) -> u8 {
        if let Some(current) = self.current {
            let known = &self.longer[current];
            if let Some(&index) = choices
                .iter()
                .find(|&&index| known[usize::from(index)] != 0)
            {
                self.current = Some(known[usize::from(index)].into());
                return index;
            }
            self.longer[current][usize::from(choices[0])] = self.longer.len() as u16;
            self.longer.push([0; _]);
            if self.longer.len() > MOST_CODES {
                self.longer = vec![[0; _]; self.first_codes];
            }
        }
        self.current = Some(choices[0].into());
        choices[0]
    }
}
