//! Evaluates the C expression in a catalogue's `Plural-Forms` header.

/// The longest that is in use, for Breton, has under 300 characters. The limit also bounds the recursion.
const LONGEST: usize = 600;

type Operation = fn(u64, u64) -> u64;

/// From the loosest binding to the tightest.
const OPERATORS: [&[(&str, Operation)]; 5] = [
    &[("||", |a, b| (a | b != 0).into())],
    &[("&&", |a, b| (a != 0 && b != 0).into())],
    &[("==", |a, b| (a == b).into()), ("!=", |a, b| (a != b).into())],
    &[
        ("<=", |a, b| (a <= b).into()),
        (">=", |a, b| (a >= b).into()),
        ("<", |a, b| (a < b).into()),
        (">", |a, b| (a > b).into()),
    ],
    &[("%", |a, b| a.checked_rem(b).unwrap_or(0))],
];

/// The index of the form for `n`, unless the rule cannot be read.
pub(super) fn form(rule: &str, n: u64) -> Option<u64> {
    if rule.len() > LONGEST {
        return None;
    }
    let mut reader = Reader { rest: rule, n };
    let form = reader.choice()?;
    if reader.rest.trim().is_empty() { Some(form) } else { None }
}

struct Reader<'a> {
    rest: &'a str,
    n: u64,
}

impl Reader<'_> {
    fn take(&mut self, token: &str) -> Option<()> {
        self.rest = self.rest.trim_start().strip_prefix(token)?;
        Some(())
    }

    fn choice(&mut self) -> Option<u64> {
        let condition = self.operations(0)?;
        if self.take("?").is_none() {
            return Some(condition);
        }
        let then = self.choice()?;
        self.take(":")?;
        let otherwise = self.choice()?;
        Some(if condition != 0 { then } else { otherwise })
    }

    fn operations(&mut self, level: usize) -> Option<u64> {
        let Some(operators) = OPERATORS.get(level) else {
            return self.operand();
        };
        let mut value = self.operations(level + 1)?;
        while let Some((_, operation)) = operators.iter().find(|(token, _)| self.take(token).is_some()) {
            value = operation(value, self.operations(level + 1)?);
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.take("n").is_some() {
            Some(self.n)
        } else if self.take("!").is_some() {
            Some((self.operand()? == 0).into())
        } else if self.take("(").is_some() {
            let value = self.choice()?;
            self.take(")")?;
            Some(value)
        } else {
            let text = self.rest.trim_start();
            self.rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
            text[..text.len() - self.rest.len()].parse().ok()
        }
    }
}
