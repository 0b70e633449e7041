use std::{fs, io::Write, path::Path, process::Command};

use super::*;
use crate::{
    Placement,
    figure::drawing::numbers::{Offset, Subtraction},
    puzzle::methods::{Method, Setup},
    puzzle::timeline::Timeline,
    testing::{search_at, size},
    words::{Lang, keyword::Keyword},
};

const PLAIN: Difference = Difference { subtraction: Subtraction::RowMinusCol, offset: Offset::Zero };

fn listing(language: Language, test: Test, n: u8) -> Listing {
    Listing { language, test, order: Order::Rows, difference: PLAIN, size: size(n), pick: None }
}

fn four_queens_at(step: u64) -> Moment {
    search_at(4, "", step).moment()
}

#[test]
fn each_kind_of_step_lights_its_own_lines_within_the_part_that_runs() {
    let lang = Lang::ENGLISH;
    for (language, test) in Language::all().flat_map(|language| Test::all().map(move |test| (language, test))) {
        let listing = listing(language, test, 4);
        let line = |mark| listing.lines(lang).iter().position(|line| line.has(mark)).unwrap();
        // The start, a solution, a rejection, a placing, a removal: the order of the lines.
        let lines = [0, 31, 2, 1, 9].map(|step| line(listing.current_mark(&four_queens_at(step))));
        assert!(lines.is_sorted_by(|a, b| a < b) && lines[4] <= line("end"), "{listing:?}");
        assert!(["start", "base", "return", "place", "call", "remove"].map(line).is_sorted(), "{listing:?}");
        assert!(line("end") - line("start") < 18, "{listing:?}");
        for CodeLine { code, .. } in listing.lines(lang) {
            assert_eq!(tokens(&code, language, lang).into_iter().map(|(_, text)| text).collect::<String>(), code);
        }
    }
}

#[test]
fn the_stack_has_each_calls_row_and_column() {
    use Doing::*;
    let stack =
        |step| Vec::from_iter(call_stack(&four_queens_at(step)).into_iter().map(|call| (call.line, call.doing)));
    assert_eq!(stack(0), []);
    assert_eq!(stack(4), [(0, Tries(0)), (1, Tries(2)), (2, Begins)]);
    assert_eq!(stack(6), [(0, Tries(0)), (1, Tries(2)), (2, Tries(1))]);
    assert_eq!(stack(9), [(0, Tries(0)), (1, Tries(2)), (2, HasReturned)]);
    assert_eq!(stack(31)[3..], [(3, Tries(2)), (4, Reports)]);
}

#[test]
fn each_test_shows_its_variables() {
    let shown = |test, step| {
        let cell = |cell: &Cell| {
            format!("{}{}{}", cell.text, if cell.is_hit { "!" } else { "" }, if cell.is_changed { "*" } else { "" })
        };
        let strip = |strip: Strip| {
            Vec::from_iter(strip.cells.iter().filter(|cell| test != Test::Sets || cell.is_on).map(cell)).join(" ")
        };
        Vec::from_iter(strips(listing(Language::Python, test, 4), &four_queens_at(step)).into_iter().map(strip))
    };
    assert_eq!(shown(Test::Scan, 6), ["0 2!"]);
    assert_eq!(shown(Test::Sets, 4), ["0 2*", "0 3*", "−1* 0"]);
    assert_eq!(shown(Test::Sets, 6), ["0 2", "0 3!", "−1 0"]);
    assert_eq!(shown(Test::Bits, 4), ["1 0 0 0", "0 1 0 0", "0 0 0 0", "0 0 0 1"]);
    assert_eq!(shown(Test::Bits, 9)[3], "0 0 0 1");
    assert_eq!(shown(Test::Counts, 9)[0], "0 1* 1* 1*");
}

/// Compiles and runs every listing of a language with a shell line, in both orders, and compares what it prints with our search.
fn run_all(language: Language, file: &str, programs: &[&str], command: &str) {
    if let Some(missing) = programs.iter().find(|program| Command::new(program).arg("--version").output().is_err()) {
        // Unlike `eprintln!`, this is shown for a test that passes.
        return writeln!(std::io::stderr(), "Skipping the {} listings: they need {missing}", language.word()).unwrap();
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/listings").join(language.word());
    fs::create_dir_all(&folder).unwrap();
    let other = Difference { subtraction: Subtraction::ColMinusRow, offset: Offset::NMinusOne };
    let mut kinds = Vec::from_iter(Test::all().map(|test| (test, None)));
    if language == Language::Python {
        kinds.extend(Pick::all().map(|pick| (Test::Counts, Some(pick))));
    }
    for (test, pick) in kinds {
        for (order, difference, n) in [(Order::Rows, PLAIN, 8), (Order::Columns, other, 6)] {
            let listing = Listing { order, difference, pick, ..listing(language, test, n) };
            fs::write(folder.join(file), listing.text(Lang::ENGLISH)).unwrap();
            let output = Command::new("sh").args(["-c", command]).current_dir(&folder).output().unwrap();
            assert!(output.status.success(), "{test:?}, {order:?}: {}", String::from_utf8_lossy(&output.stderr));

            let printed = String::from_utf8(output.stdout).unwrap();
            let (boards, count) = printed.trim().rsplit_once('\n').unwrap();
            let board = |line: &str| {
                let places = line.chars().filter_map(|digit| digit.to_digit(10));
                Placement::of(size(n), (0..).zip(places).map(|(line, nth)| order.square(size(n), line, nth as u8)))
            };
            let setup = match pick {
                Some(pick) => Setup { pick, ..Setup::new(Method::ForwardChecking, size(n)) },
                None => Setup::new(Method::Backtracking, size(n)),
            };
            let expected = Vec::from_iter(Setup { order, ..setup }.solutions());
            assert_eq!(Vec::from_iter(boards.lines().map(board)), expected, "{test:?}, {order:?}");
            assert_eq!(count, format!("{} solutions", expected.len()));
        }
    }
}

#[test]
fn the_python_listings_run() {
    run_all(Language::Python, "queens.py", &["python3"], "python3 queens.py");
}

#[test]
fn the_javascript_listings_run() {
    run_all(Language::JavaScript, "queens.js", &["node"], "node queens.js");
}

#[test]
fn the_java_listings_run() {
    run_all(Language::Java, "Queens.java", &["javac", "java"], "javac -Xlint -Werror Queens.java && java Queens");
}

#[test]
fn the_cpp_listings_run() {
    run_all(Language::Cpp, "queens.cpp", &["c++"], "c++ -std=c++11 -Wall -Werror queens.cpp -o queens && ./queens");
}

#[test]
fn the_csharp_listings_run() {
    run_all(Language::CSharp, "queens.cs", &["mcs", "mono"], "mcs -warnaserror queens.cs && mono queens.exe");
}

#[test]
fn the_rust_listings_run() {
    run_all(Language::Rust, "queens.rs", &["rustc"], "rustc --deny warnings queens.rs && ./queens");
}
