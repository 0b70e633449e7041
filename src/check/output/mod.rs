//! Reads all that a solver printed. It judges nothing.
//!
//! A text has an answer, moves, or both. An answer is boards, counts, or both. The text is cut at an error message
//! (`crash`). Its counts (`claims`) and its moves (`log`) are found line by line, and the rest is read as boards.

mod claims;
mod crash;
mod foreign;
mod headings;
mod line;
mod log;
mod long_list;
mod statement;
mod undecided;

use std::rc::Rc;

pub(crate) use self::{
    claims::Claim,
    crash::Crash,
    line::Quote,
    log::{Log, LogForm, Placing},
    long_list::LongList,
    undecided::Undecided,
};
use self::{
    claims::{Context, Statements},
    line::{lines, merged, words},
    log::{MOST_MOVES, Moves},
};
use crate::{
    check::notation::{
        Boards, Form, Hints, MOST_BOARDS, Orientation, ReadError, Reader, Reading, Readings, plain_text, too_large,
    },
    puzzle::board::{Placement, Size},
};

pub(super) struct Output {
    pub(super) size: Size,
    pub(super) answer: Option<Reading>,
    /// The lines on which a further answer starts, in order. A board may come again in another answer.
    pub(super) answer_starts: Vec<u32>,
    /// Answers on boards of other sizes.
    pub(super) others: Vec<Reading>,
    pub(super) long_list: Option<LongList>,
    pub(super) claims: Vec<Claim>,
    pub(super) log: Option<Log>,
    /// The first line of moves or steps that were not read.
    pub(super) unread_moves: Option<u32>,
    pub(super) crash: Option<Crash>,
    /// The lines that look like part of a board, and were not read.
    pub(super) left_out: Vec<u32>,
    /// The first words after the last board or move that were not understood.
    pub(super) tail: Option<Quote>,
    /// Why the program cannot be called right, whatever the rest shows.
    pub(super) bars_right: Option<Undecided>,
    /// Why it cannot be called wrong.
    pub(super) bars_wrong: Option<Undecided>,
}

pub(super) struct OutputReader {
    /// Up to the crash.
    text: Rc<String>,
    base: Option<u8>,
    given_size: Option<Size>,
    crash: Option<Crash>,
    statements: Statements,
    moves: Moves,
    reader: Reader,
}

impl OutputReader {
    pub(super) fn new(text: Rc<String>, orientation: Orientation, given_size: Option<Size>) -> Result<Self, Undecided> {
        if let Some(error) = too_large(text.len() as u64) {
            return Err(error.into());
        }
        if let Some(base @ 2..) = orientation.base {
            return Err(Undecided::Base { base });
        }
        let mut text = plain_text(text);
        if text.trim().is_empty() {
            return Err(Undecided::Empty);
        }
        let mut crash = None;
        if let Some((found, before)) = Crash::find(&text) {
            crash = Some(found);
            text = Rc::new(before.to_owned());
        }
        let statements = Statements::read(&text);
        let size = given_size.or(statements.only_size());
        let mut moves = Moves::read(&text, &statements.lines, orientation.base, size);
        if moves.log.as_ref().is_some_and(|log| log.len() > MOST_MOVES) {
            return Err(Undecided::TooManyMoves);
        }
        let hints =
            Hints { skipped: merged(&statements.lines, &moves.lines), pairs: std::mem::take(&mut moves.queens) };
        let reader = Reader::new(text.clone(), orientation, size, hints);
        Ok(Self { text, base: orientation.base, given_size, crash, statements, moves, reader })
    }

    pub(super) fn thousandths(&self) -> u32 {
        self.reader.thousandths()
    }

    /// Does one slice of work, and in the end returns what the text holds or the reason why that cannot be told.
    pub(super) fn work(&mut self) -> Option<Result<Output, Undecided>> {
        let output = self.reader.work()?.map_err(Undecided::from).and_then(|readings| self.put_together(readings));
        Some(match (output, self.crash.take(), self.given_size) {
            (Ok(output), crash, _) => Ok(Output { crash, ..output }),
            (Err(_), crash @ Some(_), Some(size)) => Ok(Output { crash, ..Output::empty(size) }),
            (Err(_), Some(crash), None) => Err(Undecided::Crashed(crash)),
            (Err(error), None, _) => Err(error),
        })
    }

    fn put_together(&mut self, Readings { mut found, mut left_out, error }: Readings) -> Result<Output, Undecided> {
        let text = &self.text.clone();
        let has_solution = found.iter().any(|reading| reading.boards.has_real_solution());
        if !has_solution {
            foreign::refuse(text, found.first().map(|reading| reading.boards.line(0)))?;
            if found.is_empty()
                && let Some(list) = LongList::find(text, self.base)?
            {
                return self.of_long_list(list);
            }
        }
        // Beside a table of counts, one list that is no solution may well be of its sizes.
        if self.statements.sizes.len() > 2 && self.statements.only_size().is_none() {
            found.retain(|reading| {
                reading.form != Form::List || reading.boards.len() > 1 || reading.boards.are_all_solutions()
            });
        }
        let mut board_lines = Vec::from_iter(found.iter().flat_map(|reading| &reading.lines).copied());
        board_lines.sort_unstable();
        let last_line = board_lines.last().max(self.moves.lines.last()).copied().unwrap_or(0);

        let mut unread_moves = self.moves.lines.first().copied();
        let mut log = self.moves.log.take();
        for reading in &mut found {
            let first_line = reading.boards.line(0);
            if let Some((boards_log, rest)) = log::in_boards(&reading.boards) {
                log = Some(Log { size: boards_log.size, ..log.unwrap_or(boards_log) });
                reading.boards = rest;
            } else if headings::drop_steps(text, reading) {
                unread_moves.get_or_insert(first_line);
                // The last step is the answer, unless that is printed in another form.
                if has_solution && !reading.boards.has_real_solution() {
                    reading.boards = Boards::new(reading.boards.size());
                }
            } else {
                left_out.extend(headings::drop_strangers(text, reading));
            }
        }
        found.retain(|reading| reading.boards.len() > 0);

        let answer = self.take_answer(&mut found, &mut left_out)?;
        let stated_size = self.statements.sizes.iter().map(|&(_, size)| size).max();
        let answer_size = answer.as_ref().map(|answer| answer.boards.size());
        let size = answer_size.or(log.as_ref().and_then(|log| log.size)).or(self.given_size).or(stated_size);
        let boards = answer.as_ref().map_or(0, |answer| answer.boards.len() as u64);
        let claims = self.statements.claims(&Context { n: size, boards, board_lines: &board_lines, last_line });
        let empty_lists = self.statements.empty_lists();

        let has_sure_count = !claims.is_empty() && (left_out.is_empty() || error.is_none());
        if answer.is_none() && log.is_none() && empty_lists.is_none() && !has_sure_count {
            return Err(match (error, unread_moves) {
                (_, Some(line)) => Undecided::MovesNotRead { line },
                (error, None) => error.unwrap_or(ReadError::NoBoard).into(),
            });
        }
        let size = size.ok_or(if log.is_some() { Undecided::LogNeedsSize } else { Undecided::CountNeedsSize })?;
        left_out.sort_unstable();
        let mut output = Output { answer, others: found, claims, unread_moves, left_out, ..Output::empty(size) };
        self.add_log(&mut output, log)?;
        if let Some((line, count)) = empty_lists {
            output.add_empty_boards(line, count)?;
        }
        if let Some(answer) = &output.answer {
            // A program that is called again starts its log again, or has given its total.
            let restarts = output.log.iter().flat_map(|log| &log.runs).map(|run| run[0].line);
            let totals = output.claims.iter().map(|claim| claim.line);
            output.answer_starts = headings::answer_starts(text, &answer.boards, &self.moves.lines);
            output.answer_starts.extend(restarts.chain(totals));
            output.answer_starts.sort_unstable();
        }
        self.add_doubts(&mut output, error, last_line);
        Ok(output)
    }

    /// Takes the boards to judge: those of the given size, else those with a mistake, else the largest.
    /// The readings that stay are all solutions, and of other sizes.
    fn take_answer(&self, found: &mut Vec<Reading>, left_out: &mut Vec<u32>) -> Result<Option<Reading>, Undecided> {
        let rank = |&index: &usize| {
            let boards = &found[index].boards;
            let has_mistake = !boards.are_all_solutions() || boards.has_duplicates();
            let has_given_size = Some(boards.size()) == self.given_size;
            (has_given_size, boards.has_real_solution(), has_mistake, boards.size(), boards.len())
        };
        // Ranking looks at every board, so a lone reading is spared it.
        let best = if found.len() == 1 { Some(0) } else { (0..found.len()).max_by_key(rank) };
        let Some(best) = best else { return Ok(None) };
        let mut answer = found.remove(best);
        let size = answer.boards.size();
        self.require_size(size.get().into(), answer.boards.line(0))?;
        for other in std::mem::take(found) {
            if !other.boards.are_all_solutions() {
                left_out.extend(other.boards.iter().filter(|(_, board)| !board.is_solution()).map(|(line, _)| line));
            } else if other.boards.size() != size {
                // One list with boards of two sizes still holds the results of an earlier call.
                left_out.extend(other.lines.iter().filter(|line| answer.lines.binary_search(line).is_ok()));
                found.push(other);
            } else if other.form == answer.form {
                // Of boards side by side, the last few make shorter lines.
                for (line, board) in other.boards.iter() {
                    answer.boards.push(line, &board);
                }
            }
        }
        Ok(Some(answer))
    }

    /// Fails if the user gave another size than the one found on this line.
    fn require_size(&self, found: u32, line: u32) -> Result<(), Undecided> {
        match self.given_size.map(Size::get) {
            Some(n) if u32::from(n) != found => Err(Undecided::OtherSize { line, found, n }),
            _ => Ok(()),
        }
    }

    fn of_long_list(&self, list: LongList) -> Result<Output, Undecided> {
        let line = list.line;
        self.require_size(list.columns.len() as u32, line)?;
        let mut output = Output { long_list: Some(list), ..Output::empty(Size::MAX) };
        self.add_tail(&mut output, line);
        Ok(output)
    }

    fn add_log(&self, output: &mut Output, log: Option<Log>) -> Result<(), Undecided> {
        let Some(log) = log else { return Ok(()) };
        let (n, first_line, beyond) = (output.size.get(), log.runs[0][0].line, log.beyond(output.size));
        self.require_size(n.into(), first_line)?;
        output.log = log.on_board(output.size);
        output.unread_moves = if output.log.is_some() { None } else { Some(first_line) };
        if output.log.is_none()
            && output.answer.is_none()
            && let Some((line, found)) = beyond
        {
            let doubt = Undecided::OtherSize { line, found: found.into(), n };
            if output.claims.is_empty() {
                return Err(doubt);
            }
            output.bars_wrong = Some(doubt);
        }
        Ok(())
    }

    fn add_doubts(&self, output: &mut Output, error: Option<ReadError>, last_line: u32) {
        self.add_tail(output, last_line);
        if let Some(&line) = output.left_out.first() {
            output.bars_right = Some(error.map_or(Undecided::MayBeBoard(Quote::of(&self.text, line)), Undecided::from));
        }
        // The text names a size, and never the one that is judged.
        let (sizes, n) = (&self.statements.sizes, output.size.get());
        if let Some(&(line, stated)) = sizes.first()
            && sizes.iter().all(|&(_, stated)| stated != output.size)
        {
            if self.given_size.is_none() {
                output.bars_right = Some(Undecided::StatesOtherSize { line, stated: stated.get(), n });
            } else if output.answer.is_none() {
                output.bars_wrong = Some(Undecided::OtherSize { line, found: stated.get().into(), n });
            }
        }
    }

    fn add_tail(&self, output: &mut Output, last_line: u32) {
        let first_claim = output.claims.first().map_or(0, |claim| claim.line);
        let start = if last_line > 0 { last_line } else { first_claim };
        let is_claim = |line| self.statements.lines.binary_search(&line).is_ok();
        let mut tail = lines(&self.text)
            .skip(start as usize)
            .filter(|&(number, line)| words(line).next().is_some() && !is_claim(number));
        let error = tail.clone().find(|(_, line)| crash::may_be_error(line));
        output.tail = tail.next().map(|(line, _)| Quote::of(&self.text, line));
        output.bars_right = error.map(|(line, _)| Undecided::MayBeError(Quote::of(&self.text, line)));
    }
}

impl Output {
    fn empty(size: Size) -> Self {
        Self {
            size,
            answer: None,
            answer_starts: Vec::new(),
            others: Vec::new(),
            long_list: None,
            claims: Vec::new(),
            log: None,
            unread_moves: None,
            crash: None,
            left_out: Vec::new(),
            tail: None,
            bars_right: None,
            bars_wrong: None,
        }
    }

    /// Makes `[[], []]` the answer, in place of any boards that the search printed on its way.
    fn add_empty_boards(&mut self, line: u32, count: usize) -> Result<(), ReadError> {
        if count > MOST_BOARDS {
            return Err(ReadError::TooManyBoards);
        }
        let boards = Boards::of(self.size, std::iter::repeat_n((line, Placement::empty(self.size)), count));
        self.answer = Some(Reading { boards, form: Form::EmptyList, base: None, lines: vec![line] });
        Ok(())
    }
}
